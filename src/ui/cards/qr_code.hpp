#pragma once

#include "src/ui/canvas.hpp"

namespace crokinole {

using QrPicture = std::function<void(const Canvas&, Rect)>;

/// It draws dark on light, in the middle of the rectangle, with whole pixels for each module.
QrPicture qr_picture(const std::string& text);

}  // namespace crokinole
