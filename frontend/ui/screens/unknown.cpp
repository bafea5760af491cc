#include "ui/screens/screens.hpp"
#include "ui/widgets/page.hpp"

namespace uncover::ui {
namespace {

class UnknownScreen : public Screen {
 public:
  using Screen::Screen;
  void draw() override { problem_page(ui, "Page not found", "There is nothing at this address."); }
};

}  // namespace

std::unique_ptr<Screen> unknown_screen(Ui& ui) { return std::make_unique<UnknownScreen>(ui); }

}  // namespace uncover::ui
