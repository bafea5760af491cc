// The form that generates a named board.
#pragma once

#include "app/board/layout_view.hpp"
#include "app/core/services.hpp"
#include "app/text/validation.hpp"

namespace uncover::app {

struct BoardDraft {
  std::string name, email;
  SpecFields size{"16", "16", "40"};
};

class BoardForm {
 public:
  BoardForm(Services services, BoardDraft& typed);

  BoardDraft& draft;
  std::string name_error, email_error;
  SpecFields size_errors;
  /// A sample of the size and density, never the layout that is saved.
  LayoutView preview;

  /// Fills in the remembered email, unless one was typed.
  void recall();
  /// Call after any edit.
  void edited();
  /// False if a field is wrong. An `ordinary` board may need a guess, whatever the setting.
  bool submit(Purpose purpose, bool ordinary = false);
  bool no_guess() const { return services_.settings.no_guess_on(previewed_.value_or(beginner)); }

  bool generating() const { return job_.running(); }
  double progress() const { return job_.progress(); }
  void cancel() { job_.cancel(); }
  /// Why no board could be made, after which the player may try again or settle for an ordinary one.
  const std::string& failure() const { return failure_; }
  Purpose purpose() const { return purpose_; }
  /// The whole board, of which the preview may be a corner. Empty while the size is wrong.
  const std::optional<BoardSpec>& previewed() const { return previewed_; }

 private:
  Services services_;
  Job job_;
  Purpose purpose_ = Purpose::keeping;
  std::optional<BoardSpec> previewed_;
  std::string failure_;
};

}  // namespace uncover::app
