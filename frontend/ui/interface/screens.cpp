// The table from visits to screens. app/program/visits.cpp has the one from routes to visits.
#include "ui/interface/screens.hpp"

#include "app/analysis/analysis_visit.hpp"
#include "app/base/on_demand.hpp"
#include "app/boards/board_visit.hpp"
#include "app/boards/list_visit.hpp"
#include "app/daily/calendar_visit.hpp"
#include "app/designer/designer_visit.hpp"
#include "app/game/game_visit.hpp"
#include "app/home/home_visit.hpp"
#include "app/learn/lesson_visit.hpp"
#include "app/learn/puzzle_visit.hpp"
#include "app/replay/replays_visit.hpp"
#include "app/replay/review_visit.hpp"
#include "app/scratch/scratch_visit.hpp"
#include "app/space/space_visit.hpp"
#include "app/statistics/statistics_visit.hpp"

namespace uncover::ui {

using SettingsVisit = app::PlainVisit<app::Page::settings>;
using HelpVisit = app::PlainVisit<app::Page::help>;

// Each is in its screen's file.
std::unique_ptr<Screen> home_screen(Ui& ui, app::HomeVisit& visit);
std::unique_ptr<Screen> game_screen(Ui& ui, app::GameVisit& visit);
std::unique_ptr<Screen> calendar_screen(Ui& ui, app::CalendarVisit& visit);
std::unique_ptr<Screen> review_screen(Ui& ui, app::ReviewVisit& visit);
std::unique_ptr<Screen> replays_screen(Ui& ui, app::ReplaysVisit& visit);
std::unique_ptr<Screen> analysis_screen(Ui& ui, app::AnalysisVisit& visit);
std::unique_ptr<Screen> course_screen(Ui& ui, app::CourseVisit& visit);
std::unique_ptr<Screen> lesson_screen(Ui& ui, app::LessonVisit& visit);
std::unique_ptr<Screen> practice_screen(Ui& ui, app::PracticeVisit& visit);
std::unique_ptr<Screen> puzzle_screen(Ui& ui, app::PuzzleVisit& visit);
std::unique_ptr<Screen> list_screen(Ui& ui, app::ListVisit& visit);
std::unique_ptr<Screen> board_screen(Ui& ui, app::BoardVisit& visit);
std::unique_ptr<Screen> statistics_screen(Ui& ui, app::StatisticsVisit& visit);
std::unique_ptr<Screen> scratch_screen(Ui& ui, app::ScratchVisit& visit);
std::unique_ptr<Screen> designer_screen(Ui& ui, app::DesignerVisit& visit);
std::unique_ptr<Screen> settings_screen(Ui& ui, SettingsVisit& visit);
std::unique_ptr<Screen> space_screen(Ui& ui, app::SpaceVisit& visit);
std::unique_ptr<Screen> help_screen(Ui& ui, HelpVisit& visit);

namespace {

std::unique_ptr<Screen> open_later_screen(Ui& ui, app::Visit& visit) {
  std::unique_ptr<Screen> screen;
  const auto offer = [&]<typename Kind>(std::unique_ptr<Screen> (*open)(Ui&, Kind&)) {
    if (auto* of_that_kind = dynamic_cast<Kind*>(&visit)) screen = open(ui, *of_that_kind);
  };
  offer(calendar_screen);
  offer(review_screen);
  offer(replays_screen);
  offer(analysis_screen);
  offer(course_screen);
  offer(lesson_screen);
  offer(practice_screen);
  offer(puzzle_screen);
  offer(list_screen);
  offer(board_screen);
  offer(statistics_screen);
  offer(scratch_screen);
  offer(designer_screen);
  offer(settings_screen);
  offer(space_screen);
  offer(help_screen);
  return screen;
}

}  // namespace

std::unique_ptr<Screen> open_screen(Ui& ui, app::Visit& visit) {
  if (auto* home = dynamic_cast<app::HomeVisit*>(&visit)) return home_screen(ui, *home);
  if (auto* game = dynamic_cast<app::GameVisit*>(&visit)) return game_screen(ui, *game);
  return app::on_demand(visit.services.host, [&] { return open_later_screen(ui, visit); });
}

}  // namespace uncover::ui
