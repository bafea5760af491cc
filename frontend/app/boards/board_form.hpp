// The two forms of the home page. They outlive the screen, so nothing typed is lost.
#pragma once

#include "app/boards/layout_view.hpp"
#include "app/jobs/jobs.hpp"
#include "app/services.hpp"
#include "records/validation.hpp"

namespace uncover::app {

class BoardForm {
 public:
  explicit BoardForm(Services services);

  std::string name, email;
  records::SpecFields size{"16", "16", "40"};
  bool no_guess = false;

  std::string name_error, email_error;
  records::SpecFields size_errors;
  /// A sample of the size and density, never the layout that is saved.
  LayoutView preview;

  /// Fills in the remembered email, unless one was typed.
  void recall();
  /// Call after any edit.
  void edited();
  /// False if a field is wrong.
  bool submit(records::Purpose purpose);

  bool generating() const { return job_.running(); }
  double progress() const { return job_.progress(); }
  void cancel() { job_.cancel(); }
  /// Why no board could be made, after which the player may try again or settle for an ordinary one.
  const std::string& failure() const { return failure_; }
  records::Purpose purpose() const { return purpose_; }
  /// The whole board, of which the preview may be a corner. Empty while the size is wrong.
  const std::optional<BoardSpec>& previewed() const { return previewed_; }

 private:
  Services services_;
  Job job_;
  records::Purpose purpose_ = records::Purpose::keeping;
  std::optional<BoardSpec> previewed_;
  std::string failure_;
};

class CustomGameForm {
 public:
  explicit CustomGameForm(Services services) : services_(services) {}

  bool open = false;
  records::SpecFields size{"24", "20", "90"};
  records::SpecFields errors;

  void toggle();
  /// False if a field is wrong.
  bool submit();

 private:
  Services services_;
  bool recalled_ = false;
};

}  // namespace uncover::app
