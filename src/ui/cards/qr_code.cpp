#include "src/ui/cards/qr_code.hpp"

#include <cmath>
#include <qrcodegen.hpp>

namespace crokinole {

namespace {

void draw_qr_code(const Canvas& canvas, Rect rect, const qrcodegen::QrCode& code) {
  constexpr double kQuietModules = 4;
  const double modules = code.getSize() + 2 * kQuietModules;
  const double density = canvas.pixels_per_unit();
  const Units module =
      std::max(1.0, std::floor(std::min(rect.w, rect.h) * density / modules)) / density;
  const Vec2 corner = glm::round((rect.centre() - module * modules / 2) * density) / density;
  canvas.fill({corner.x, corner.y, module * modules, module * modules}, kWhite, 2 * module);
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      const Vec2 at = corner + module * (Vec2(x, y) + kQuietModules);
      if (code.getModule(x, y)) canvas.fill({at.x, at.y, module, module}, kPanel);
    }
  }
}

}  // namespace

QrPicture qr_picture(const std::string& text) {
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  return [code](const Canvas& canvas, Rect rect) { draw_qr_code(canvas, rect, code); };
}

}  // namespace crokinole
