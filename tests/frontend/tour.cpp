#include "frontend/tour.hpp"

#include "app/analysis/analysis_visit.hpp"
#include "app/cards/cards.hpp"
#include "app/learn/lesson_visit.hpp"
#include "app/learn/puzzle_visit.hpp"
#include "app/replay/review_visit.hpp"
#include "app/scratch/scratch_visit.hpp"
#include "app/space/space_visit.hpp"
#include "frontend/sample_replays.hpp"
#include "records/text/calendar.hpp"

namespace uncover::testing {

namespace {

void tour_replays(Headless& page, const std::function<void(const std::string&)>& stop) {
  const std::string file = *formats::write(formats::Format::evf, sample_recording());
  page.open_file("sample.evf", file);
  page.settle();
  auto& viewer = page.visit<app::ReviewVisit>();
  page.settle();
  viewer.toggle_playing();
  viewer.seek(static_cast<double>(viewer.playback().clicks()[40].time_ms) + 130);
  stop("replay");
  for (const auto& [lens, name] : {std::pair(app::Lens::pauses, "replay-pauses"), {app::Lens::waste, "replay-waste"}}) {
    viewer.choose(lens);
    stop(name);
  }
  viewer.choose(app::Lens::zini);
  viewer.step_click(30);
  stop("replay-zini");
  open_files(page, {{"sample.evf", file},
                    {"sample.rawvf", *formats::write(formats::Format::rawvf, sample_recording(2))},
                    {"cut.evf", file.substr(0, 200)}});
  stop("replays");
}

}  // namespace

void show_doubtful_screenshot(Headless& page) {
  page.go("#/analyze/6x4x5-011c01d014i");
  auto& board = page.visit<app::AnalysisVisit>();
  Pixels grid{6, 4, {}};
  for (const Face face : board.position().faces) {
    const std::uint8_t grey = is_number(face) ? 240 - 30 * number_of(face) : 150;
    grid.rgba.insert(grid.rgba.end(), {grey, grey, grey, 255});
  }
  board.take({.readings = {{board.position()}},
              .screenshot = app::Screenshot{grid, {{{0, 1}, number_face(7)}, {{2, 2}, number_face(2)}}}});
  page.draw();
}

void tour(Headless& page, const std::function<void(const std::string&)>& look) {
  const auto stop = [&](const std::string& name) {
    // Past the end of any animation.
    page.draw();
    page.host.run_for(2000);
    page.draw();
    look(name);
  };
  const auto visit = [&](const std::string& route, const std::string& name) {
    page.go("#/" + route);
    stop(name);
  };
  const auto win = [&](const Picture& rows, double thinking_ms) {
    page.play_on(rows);
    page.move(Action::reveal, {});
    page.host.run_for(thinking_ms);
    for (int index = 0; index < 81; ++index) {
      if (rows[index / 9][index % 9] != '*') page.move(Action::reveal, {index / 9, index % 9});
    }
    page.host.run_for(2000);
  };
  Picture rows{"S......*.", ".........", "....*....", "......*.*", ".........",
               "*..*.....", ".......*.", "..*......", ".*...*..."};

  stop("first-visit");
  visit("new/beginner", "first-game");
  page.click(ui::Role::button, tr("Level"));
  stop("levels");
  page.play_on(rows);
  page.move(Action::reveal, {});
  page.move(Action::flag, {2, 4});
  page.draw();
  page.press('h');
  stop("hint");
  page.press('h');
  stop("hint-why");
  page.press(key_escape);
  page.press('o');
  stop("odds");
  page.press('p');
  stop("paused");
  page.press('p');
  page.move(Action::reveal, {5, 0});
  stop("lost");
  visit("review/" + page.host.address.substr(std::string_view("#/game/").size()), "review");
  std::swap(rows[8][5], rows[8][6]);
  win(rows, 31'000);
  std::swap(rows[8][6], rows[8][7]);
  win(rows, 24'000);
  stop("won");
  visit("stats", "statistics");
  tour_replays(page, stop);

  page.go("#/new/expert");
  page.move(Action::reveal, {8, 15});
  stop("expert");
  visit("board/" + records::to_hex(page.add("Sunday", rows)), "board");
  visit("", "home");
  visit("boards", "boards");
  page.open_file("Corner.mine", "5x3x4\n011HH\n01HHH\n01HHH\n");
  page.settle();
  stop("position");
  page.open_file("", "     1..\n    12..\n11112...\n........\n");
  page.settle();
  stop("position-pasted");
  visit("analyze/30x16x99-1" + std::string(19, 'y') + "d", "position-guess");
  show_doubtful_screenshot(page);
  stop("position-screenshot");
  visit("scratch", "scratch");
  page.visit<app::ScratchVisit>().buy();
  page.settle();
  page.visit<app::ScratchVisit>().reveal({1, 1});
  stop("scratching");
  page.visit<app::ScratchVisit>().reveal_all();
  stop("scratched");
  visit("card/pirate-cove", "card-editor");
  for (const auto& [view, name, opened] : {std::tuple("Symbols", "symbols", app::symbol_text("Gem")),
                                           {"Bonuses", "bonuses", "2x"},
                                           {"Rules", "rules", tr_in("rule", "treasure line")},
                                           {"Tune", "tune", ""},
                                           {"JSON", "json", ""}}) {
    page.click(ui::Role::toggle, tr(view));
    if (!opened.empty()) page.click(ui::Role::toggle, tr("More about {name}", {{"name", opened}}));
    page.interface.scroll_to(0);
    stop(std::string("card-") + name);
  }
  visit("settings", "settings");
  visit("help", "help");
  visit("learn/1-2", "lesson");
  page.visit<app::LessonVisit>().quiz.move({Action::reveal, {3, 3}}, 0);
  stop("lesson-wrong");
  visit("puzzles/1-2-1", "puzzle");
  for (int round = 0; round < 26; ++round) {
    auto& puzzles = page.visit<app::PuzzleVisit>();
    if (round > 0) puzzles.next();
    page.host.run_for(9000 - 300 * round);
    if (round % 7 == 1) puzzles.hint();
    puzzles.quiz.move({Action::reveal, puzzles.puzzle().safe.front()}, 0);
    page.settle();
  }
  stop("puzzle-solved");
  visit("puzzles", "puzzles");
  visit("learn", "learn");
  for (const auto& [date, end] :
       {std::pair("25", Status::won), {"22", Status::won}, {"17", Status::lost}, {"09", Status::in_progress}}) {
    page.go(std::string("#/daily/2026-12-") + date);
    page.move(Action::reveal, {8, 8});
    if (end != Status::in_progress) page.finish(end);
  }
  page.host.run_for(2000);
  visit("calendar", "calendar");
  visit("daily/2026-12-25?beat=assisted-paused-41250ms", "challenge");
  visit("nowhere", "not-found");
  for (const records::Key key :
       {records::Key{app::Kind::game, page.app.library().games().at(1)->id}, {app::Kind::board, page.add("Sunday")}})
    app::delete_with_undo(page.app.services(), key, tr("Deleted the game."));
  visit("stats", "deleted");
  page.host.clock_error = 20 * records::ms_per_day;
  page.go("#/storage");
  page.visit<app::SpaceVisit>().choose(app::SpaceVisit::Age::week);
  stop("storage");

  page.app.settings.set(app::setting::skin, static_cast<int>(ui::SkinKind::classic));
  page.app.notices.dismiss();
  page.play_on(rows);
  for (const Cell cell : {Cell{}, {4, 4}, {3, 5}, {2, 7}, {4, 7}, {6, 1}, {7, 1}}) page.move(Action::reveal, cell);
  for (const Cell cell : {Cell{2, 4}, {5, 0}}) page.move(Action::flag, cell);
  page.host.run_for(2000);
  stop("skin-classic");
  page.app.settings.set(app::setting::skin, static_cast<int>(ui::SkinKind::ceramic));
  stop("skin-ceramic");
  page.app.settings.set(app::setting::skin, static_cast<int>(ui::SkinKind::rounded));

  for (const app::Setting& aid : {app::setting::live_counters, app::setting::bare_mode, app::setting::clock_hundredths})
    page.app.settings.set(aid, 1);
  page.go("#/new/expert");
  page.move(Action::reveal, {8, 15});
  stop("counters");
  page.finish(Status::lost);
  stop("counters-lost");
  for (const app::Setting& aid : {app::setting::live_counters, app::setting::bare_mode, app::setting::clock_hundredths})
    page.app.settings.set(aid, 0);
  for (int game = 0; game < 5; ++game) {
    page.host.clock_error += records::ms_per_day;
    page.play_on(game % 3 == 0 ? Picture{"*.", "..", "S."} : Picture{"*.*", "...", "S.."});
    for (const Cell cell : {Cell{2, 0}, {0, 0}}) page.move(Action::reveal, cell);
    std::swap(rows[8][game + 1], rows[8][game + 2]);
    win(rows, 30'000 - game * 1700 + game % 2 * 4000);
  }
  page.go("#/stats");
  page.draw();
  page.click(ui::Role::toggle, tr("More measures"));
  page.interface.scroll_to(0);
  stop("statistics-measures");
}

}  // namespace uncover::testing
