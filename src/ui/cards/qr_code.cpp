#include "src/ui/cards/qr_code.hpp"

#include <cmath>
#include <qrcodegen.hpp>

namespace crokinole {

QrCode::QrCode(const std::string& text) {
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  for (int y = 0; y < code.getSize(); ++y) {
    std::vector<bool>& row = rows_.emplace_back();
    for (int x = 0; x < code.getSize(); ++x) row.push_back(code.getModule(x, y));
  }
}

void QrCode::draw(const Canvas& canvas, Rect rect) const {
  constexpr double kQuietModules = 4;
  const double modules = static_cast<double>(rows_.size()) + 2 * kQuietModules;
  const double density = canvas.pixels_per_unit();
  const Units module =
      std::max(1.0, std::floor(std::min(rect.w, rect.h) * density / modules)) / density;
  const Vec2 corner = glm::round((rect.centre() - module * modules / 2) * density) / density;
  canvas.fill({corner.x, corner.y, module * modules, module * modules}, kWhite, 2 * module);
  for (std::size_t y = 0; y < rows_.size(); ++y) {
    for (std::size_t x = 0; x < rows_.size(); ++x) {
      const Vec2 at = corner + module * (Vec2(x, y) + kQuietModules);
      if (rows_[y][x]) canvas.fill({at.x, at.y, module, module}, kPanel);
    }
  }
}

}  // namespace crokinole
