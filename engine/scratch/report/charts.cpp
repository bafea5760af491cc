#include "scratch/report/charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "scratch/report/wording.hpp"

namespace uncover::scratch {
namespace {

constexpr double chart_width = 380;
constexpr double chart_height = 190;
constexpr double plot_top = 16;
constexpr double plot_bottom = 165;

std::string chart(std::string_view label, const std::string& shapes) {
  return fmt::format(R"(<svg class="chart" role="img" aria-label="{}" viewBox="0 0 {} {}">{}</svg>)", label,
                     chart_width, chart_height, shapes);
}

std::string chart_text(double x, double y, std::string_view anchor, std::string_view text) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor, text);
}

std::string chart_axis(double from, double y) {
  return fmt::format(R"(<path class="axis" d="M{:.1f} {:.1f}H{}"/>)", from, y, chart_width);
}

}  // namespace

std::string area_picture(Size size, const Area& area) {
  constexpr int side = 7;
  std::string filled;
  std::string cells;
  for (const Cell cell : area) {
    filled += fmt::format("M{} {}h.9v.9h-.9z", cell.column, cell.row);
    cells += fmt::format(" {}:{}", cell.row, cell.column);
  }
  return fmt::format(R"(<svg class="area" role="img" aria-label="Cells{0}" width="{1}" height="{2}" )"
                     R"(viewBox="0 0 {3} {4}"><rect width="{3}" height="{4}"/><path d="{5}"/></svg>)",
                     cells, side * size.width, side * size.height, size.width, size.height, filled);
}

std::string prize_chart(const Odds& odds, const Amount& bet) {
  constexpr std::array<int, 8> from_bets{0, 1, 2, 5, 10, 25, 100, 1'000};
  std::array<double, from_bets.size()> chances{};
  std::array<double, from_bets.size()> paid{};
  double all_paid = 0;
  for (const Prize& prize : odds.distribution) {
    if (prize.reward == Amount{}) continue;
    const auto step = std::ranges::count_if(from_bets, [&](int bets) { return prize.reward >= bet * to_amount(bets); });
    chances[step - 1] += prize.chance;
    paid[step - 1] += prize.chance * to_double(prize.reward);
    all_paid += prize.chance * to_double(prize.reward);
  }
  for (double& part : paid) part = std::isnormal(all_paid) ? part / all_paid : 0;

  const double tallest = std::max({std::ranges::max(chances), std::ranges::max(paid), 0.01});
  constexpr double slot = chart_width / from_bets.size();
  constexpr double bar = 20;
  std::string shapes = chart_axis(0, plot_bottom);
  for (std::size_t step = 0; step < from_bets.size(); ++step) {
    const double middle = slot * (static_cast<double>(step) + 0.5);
    const auto add_bar = [&](std::string_view style, double left, double share) {
      if (share == 0) return;
      const double height = (plot_bottom - plot_top) * share / tallest;
      shapes += fmt::format(R"(<rect class="{}" x="{:.1f}" y="{:.1f}" width="{}" height="{:.1f}"/>)", style, left,
                            plot_bottom - height, bar, height);
      shapes += chart_text(left + bar / 2, plot_bottom - height - 4, "middle",
                           share < 0.005 ? "&lt;1" : rounded(100 * share));
    };
    add_bar("pale", middle - bar, chances[step]);
    add_bar("deep", middle, paid[step]);
    shapes += chart_text(middle, plot_bottom + 16, "middle", step == 0 ? "&lt;1×" : rounded(from_bets[step]) + "×+");
  }
  return chart("Prizes by size", shapes);
}

std::string outlook_chart(const Outlook& outlook) {
  const std::vector<Band>& bands = outlook.bands;
  const double least = std::ranges::min(bands, {}, &Band::worst).worst;
  const double most = std::ranges::max(bands, {}, &Band::best).best;
  if (!std::isnormal(most - least)) return {};
  constexpr double left = 62;
  const auto x_of = [&](const Band& band) { return left + (chart_width - left) * band.cards / bands.back().cards; };
  const auto y_of = [&](double gain) {
    return plot_bottom - (plot_bottom - plot_top) * (gain - least) / (most - least);
  };
  const auto points = [&](const auto& along, double Band::* edge) {
    std::string text;
    for (const Band& band : along) text += fmt::format("{:.1f},{:.1f} ", x_of(band), y_of(band.*edge));
    return text;
  };
  const auto between = [&](std::string_view style, double Band::* lower, double Band::* upper) {
    return fmt::format(R"(<polygon class="{}" points="{}{}"/>)", style, points(bands, upper),
                       points(std::views::reverse(bands), lower));
  };
  std::string shapes = between("faint", &Band::worst, &Band::best) + between("pale", &Band::low, &Band::high) +
                       chart_axis(left, y_of(0)) +
                       fmt::format(R"(<polyline points="{}"/>)", points(bands, &Band::median));
  constexpr double line_height = 12;
  for (const double gain : {least, most}) {
    if (std::abs(y_of(gain) - y_of(0)) > line_height)
      shapes += chart_text(left - 6, y_of(gain) + 4, "end", rounded(gain));
  }
  shapes += chart_text(left - 6, y_of(0) + 4, "end", "0") + chart_text(left, plot_bottom + 16, "start", "0") +
            chart_text(chart_width, plot_bottom + 16, "end", fmt::format("{} cards", bands.back().cards));
  return chart("Coins gained or lost over a hundred cards", shapes);
}

}  // namespace uncover::scratch
