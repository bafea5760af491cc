// What the screens of a lesson and of a puzzle share.
#pragma once

#include "app/learn/quiz.hpp"
#include "ui/board/stage.hpp"

namespace uncover::ui {

struct QuizPlan {
  std::string title;
  std::string subtitle;
  /// Where the back button leads.
  Button back;
  Panel panel;
  /// Beside the Dig and Flag switch.
  Buttons tools;
  /// For when no correction is showing.
  std::function<void()> marks;
  /// For the key H.
  Handler hint;
};

void quiz_stage(Ui& ui, Graphics& graphics, app::Services services, app::Quiz& quiz, const QuizPlan& plan);
/// `text` says why the quiz's last move was not made.
Panel correction_panel(app::Quiz& quiz, std::string text);
/// Of the button that goes on.
inline constexpr const char* onward_id = "onward";

/// Hands the keyboard to the way on when a quiz ends, and back to the board when the next begins.
class QuizFocus {
 public:
  void follow(Ui& ui, const app::Quiz& quiz) {
    if (std::exchange(finished_, quiz.finished()) != quiz.finished()) ui.focus(finished_ ? onward_id : "board");
  }

 private:
  bool finished_ = false;
};

}  // namespace uncover::ui
