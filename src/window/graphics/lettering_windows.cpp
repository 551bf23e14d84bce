#include "src/ui/fonts.hpp"
#include "src/window/graphics/lettering.hpp"

// This makes macros of common words, so it comes last.
#include <windows.h>
#include <algorithm>
#include <filesystem>
#include <memory>
#include <span>

namespace crokinole {

Lettering system_lettering(const std::string& text, int height) {
  const std::wstring wide =
      std::filesystem::path(std::u8string(text.begin(), text.end())).wstring();
  const auto letters = static_cast<int>(wide.size());
  using Object = std::unique_ptr<void, decltype(&DeleteObject)>;
  const Object font(CreateFontW(-static_cast<int>(height / kLineHeightInEms), 0, 0, 0, FW_NORMAL, 0,
                                0, 0, DEFAULT_CHARSET, 0, 0, ANTIALIASED_QUALITY, 0, L"Segoe UI"),
                    DeleteObject);
  Object bitmap(nullptr, DeleteObject);
  const std::unique_ptr<HDC__, decltype(&DeleteDC)> device(CreateCompatibleDC(nullptr), DeleteDC);
  SelectObject(device.get(), font.get());
  SIZE extent{};
  GetTextExtentPoint32W(device.get(), wide.c_str(), letters, &extent);
  const int width = std::clamp(static_cast<int>(extent.cx), 1, kLargestTexture);

  const BITMAPINFO format{{sizeof(BITMAPINFOHEADER), width, -height, 1, 32, BI_RGB}};
  void* pixels = nullptr;
  bitmap.reset(CreateDIBSection(device.get(), &format, DIB_RGB_COLORS, &pixels, nullptr, 0));
  Lettering lettering{
      {width, height},
      std::string(4 * static_cast<std::size_t>(width) * static_cast<std::size_t>(height), '\xff')};
  if (!bitmap) return lettering;
  SelectObject(device.get(), bitmap.get());
  SetBkMode(device.get(), TRANSPARENT);
  SetTextColor(device.get(), RGB(255, 255, 255));
  SetTextAlign(device.get(), TA_BASELINE);
  TextOutW(device.get(), 0, static_cast<int>(kBaseline * height), wide.c_str(), letters);
  GdiFlush();
  // It is white on black, so its brightness is its opacity.
  const std::span drawn(static_cast<const char*>(pixels), lettering.bytes.size());
  for (std::size_t pixel = 0; pixel < drawn.size(); pixel += 4)
    lettering.bytes[pixel + 3] = drawn[pixel + 1];
  return lettering;
}

}  // namespace crokinole
