#include "ui/page/page.hpp"

#include <algorithm>

#include "app/shelf/backups.hpp"
#include "app/text/words.hpp"
#include "records/text/calendar.hpp"

namespace uncover::ui {
namespace {

void draw_damage_warning(Ui& ui, app::Services services, Column& column, const app::Damage& damage) {
  const std::string fingerprint = records::to_hex(damage.fingerprint);
  if (damage.damaged + damage.cuts == 0 || fingerprint == services.settings.text(app::setting::damage_noted)) return;
  const std::string harm =
      damage.cuts > 0 ? tr("Part of storage was cut off or emptied, and there is no telling how much went with it.")
                      : tr_n("Storage holds at least {count} damaged record, left untouched.",
                             "Storage holds at least {count} damaged records, left untouched.", damage.damaged);
  callout(ui, column, sentences({harm, tr("If something is missing, restore a backup in Settings.")}), Tone::warn);
  const auto note_it = [services, fingerprint] { services.settings.set_text(app::setting::damage_noted, fingerprint); };
  button_rows(ui, column, {{"hide-damage", tr("Hide this warning"), note_it}});
}

void draw_erasure_warning(Ui& ui, app::Services services, Column& column) {
  const records::Library& library = services.library();
  const bool nothing_to_lose =
      library.boards().empty() && library.latest_game_stamp() < 0 && library.all(app::Kind::card).empty();
  if (nothing_to_lose || services.settings.on(app::setting::erasure_noted) ||
      !services.host.storage().erases_when_unused())
    return;
  callout(
      ui, column,
      tr("This browser erases your boards and games if you stay away for a week or more. A backup keeps them safe."),
      Tone::warn);
  button_rows(ui, column,
              {{"backup-now", tr("Save a backup"), [services] { app::save_backup(services); }, icon::download},
               {"hide-erasure", tr("Hide this warning"),
                [services] { services.settings.set(app::setting::erasure_noted, 1); }}});
}

void draw_storage_warnings(Ui& ui, app::Services services, Column& column) {
  if (const std::string warning = storage_warning(services.store); !warning.empty())
    callout(ui, column, warning, Tone::warn);
  const app::Damage damage = services.store.files().damage();
  // Until the history is read, the damage may not be all that was dismissed.
  if (services.store.opened()) draw_damage_warning(ui, services, column, damage);
  if (damage.newer > 0) {
    callout(ui, column,
            tr_n("Storage holds {count} record from a newer version of Uncover, left untouched.",
                 "Storage holds {count} records from a newer version of Uncover, left untouched.", damage.newer),
            Tone::warn);
  }
  if (services.router.route().page == app::Page::home) draw_erasure_warning(ui, services, column);
}

bool all_saved(const app::Store& store) { return store.problem().empty() && store.saved() && store.opened(); }

}  // namespace

std::string save_state(const app::Store& store) {
  return all_saved(store) ? tr("Saved") : store.problem().empty() ? tr("Saving") : tr("Not saved");
}

std::string storage_warning(const app::Store& store) {
  return store.problem().empty() ? "" : sentences({tr("Not saving."), store.problem(), tr("You can still play.")});
}

PageLayout::PageLayout(Ui& ui, app::Services services, const std::string& title, const std::string& subtitle,
                       float most_width)
    : column(centred_column(ui, header_height + (ui.compact() ? space::xs : space::l), most_width)),
      ui_(ui),
      services_(services) {
  ui.frame.title = title;
  if (!services.router.embedded()) draw_header(ui, services.router.route().page);
  main_.emplace(ui, Role::main);
  draw_storage_warnings(ui, services, column);
  paragraph(ui, column, title, ui.compact() ? font::figure : font::title, ui.theme().text, Role::title);
  ui.frame.home_focus = ui.frame.nodes.back().id;
  column.y += space::xs;
  paragraph(ui, column, subtitle, ui.compact() ? font::body : font::lead, ui.theme().muted);
  column.y += ui.compact() ? space::m : space::l;
}

PageLayout::~PageLayout() {
  main_.reset();
  const bool has_bar = ui_.compact() && !services_.router.embedded();
  const float bar_height = has_bar ? thumb_bar_height : 0;
  std::optional<Ui::Group> footer(std::in_place, ui_, Role::footer);
  column.y = std::max(column.y, ui_.view.height - bar_height - control_height - space::s);
  const app::Store& store = services_.store;
  label(ui_, column.take(control_height, space::s),
        all_saved(store) ? tr("Everything is saved on this device") : save_state(store), font::small, ui_.theme().muted,
        Align::centre);
  footer.reset();
  if (has_bar) draw_thumb_bar(ui_, services_.router.route().page);
  column.y += bar_height;
  // Room to scroll the last controls out from under a notice.
  ui_.frame.height = column.y + (services_.notices.current() && column.y > ui_.view.height ? header_height : 0);
}

void problem_page(Ui& ui, app::Services services, const app::Problem& problem) {
  PageLayout page(ui, services, problem.title, {}, measure::prose);
  callout(ui, page.column, problem.text, Tone::bad);
  const auto again = [services] { services.router.redirect(services.router.route()); };
  const Button retry{"try-again", tr("Try again"), again, {}, Emphasis::primary};
  const Button home = link("home", tr("Back to the start"), address_of(app::Page::home), {},
                           problem.passing ? Emphasis::normal : Emphasis::primary);
  Buttons buttons;
  if (problem.passing) buttons.push_back(retry);
  if (!services.router.embedded()) buttons.push_back(home);
  if (!buttons.empty()) button_rows(ui, page.column, buttons);
}

void loading_page(Ui& ui, app::Services services, const std::string& title) {
  const PageLayout page(ui, services, title, tr("Loading…"), measure::prose);
}

std::string local_time(app::Host& host, std::int64_t time) {
  return app::time_text(time + host.utc_offset(time) * records::ms_per_minute);
}

Button file_button(app::Services services, std::string label) {
  const auto pick = [services] {
    if (!services.host.pick_file())
      services.notices.show({tr("Drop a file on this window, or paste its text with Ctrl+V.")});
  };
  return {"open-file", std::move(label), pick, icon::upload};
}

void board_rows(Ui& ui, app::Services services, Column& column, const std::string& label,
                const std::vector<records::Id>& boards) {
  const Ui::Group list(ui, Role::list, "boards", label);
  const int across = column.width >= 2 * (measure::aside + space::xl) ? 2 : 1;
  Column line = column;
  for (int index = 0; const records::Id id : boards) {
    const records::Board& board = *services.library().board(id);
    const Ui::Group item(ui, Role::item, records::to_hex(id));
    if (index % across == 0) line = column;
    Column place = line.part(index++ % across, across, 2 * space::xl);
    link_row(ui, place,
             {address_of(app::Page::board, id), board.mines_shown ? icon::eye : icon::boards, Tone::accent, board.name,
              board.email.empty() ? tr("Imported") : board.email, app::spec_text(board.layout.spec),
              local_time(services.host, board.created)});
    column.y = place.y;
  }
  column.y += space::xs;
}

}  // namespace uncover::ui
