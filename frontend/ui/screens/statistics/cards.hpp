// The cards of the statistics screen.
#pragma once

#include "app/statistics/statistics_visit.hpp"
#include "ui/page/page.hpp"

namespace uncover::ui {

/// A chart of one measure, and its averages. `choosing` is whether every measure is on offer.
void progress_card(Ui& ui, Column& column, app::StatisticsVisit& visit, bool& choosing);
void records_card(Ui& ui, Column& column, app::StatisticsVisit& visit);
void best_times_card(Ui& ui, Column& column, app::StatisticsVisit& visit);
void history_card(Ui& ui, Column& column, app::StatisticsVisit& visit);
void losses_card(Ui& ui, Column& column, const app::Losses& losses);
void missed_patterns_card(Ui& ui, Column& column, const app::Losses& losses);

}  // namespace uncover::ui
