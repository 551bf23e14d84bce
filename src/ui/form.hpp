#pragma once

#include "src/ui/widgets.hpp"

namespace crokinole {

/// What a dialog or a panel holds, from the top down: its controls, which are all known before
/// anything is drawn, and the words and pictures between them.
class Form {
 public:
  using Drawing = std::function<void(const Ui&, Flow&)>;
  /// Draws the controls that it is given, with Ui::draw, among whatever else it likes.
  using Placing = std::function<void(const Ui&, Flow&, std::span<const Control>)>;

  /// In a row of its own.
  void add(Control control, Units height = kRowHeight, Units gap = kGap);
  void add(Controls controls, Placing placing);
  void add(Form form);
  /// One control in a row, or two, of which the second has this share of it.
  void share_row(Controls controls, double share);
  /// In even rows, folding to fewer across where they would be narrower than `least`.
  void buttons(Controls controls, std::size_t across, Units least = 120);
  void picture(Drawing drawing);

  // These are as in Flow.
  void text(std::string words, Type type = Type::body, Colour colour = kText,
            Align align = Align::left);
  void aside(std::string words) { text(std::move(words), Type::small, kQuiet); }
  void caption(std::string words, Colour colour = kQuiet);
  void note(std::string title, std::string words, Colour colour = kQuiet, std::string who = {});
  void columns(std::size_t most, Units least = 0);
  void skip(Units height);
  void side_by_side(double share, Units least, Form first, Form second);

  [[nodiscard]] bool empty() const { return parts_.empty(); }
  [[nodiscard]] Controls& controls() { return controls_; }
  void draw(const Ui& ui, Flow& flow) const { draw(parts_, ui, flow, controls_); }

 private:
  struct Part {
    /// How many of the controls are its own.
    std::size_t controls = 0;
    Placing placing;
  };

  static void draw(const std::vector<Part>& parts, const Ui& ui, Flow& flow,
                   std::span<const Control> controls);

  Controls controls_;
  std::vector<Part> parts_;
};

}  // namespace crokinole
