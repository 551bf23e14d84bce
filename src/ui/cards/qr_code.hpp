#pragma once

#include <string>
#include <vector>
#include "src/ui/canvas.hpp"

namespace crokinole {

class QrCode {
 public:
  explicit QrCode(const std::string& text);

  /// Dark on light, in the middle of `rect`, with a whole number of pixels for each module.
  void draw(const Canvas& canvas, Rect rect) const;

 private:
  std::vector<std::vector<bool>> rows_;
};

}  // namespace crokinole
