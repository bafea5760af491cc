#include <algorithm>
#include <chrono>
#include <fstream>
#include <limits>
#include <utility>

#include "solver/play/autoplay.hpp"
#include "uncover/formats.hpp"
#include "workload.hpp"

namespace uncover::bench {
namespace {

std::string name_of(BoardSpec spec) {
  return std::to_string(spec.size.width) + "x" + std::to_string(spec.size.height) + "/" + std::to_string(spec.mines);
}

Workload no_guess(BoardSpec spec) {
  return {"no_guess/" + name_of(spec), [spec]() -> Step {
            return [spec](std::uint64_t round, Counters&) {
              return static_cast<std::uint64_t>(generate_no_guess(spec, spec.size.middle(), round).value().grade);
            };
          }};
}

/// The file holds `.mine` positions from random play with no trivial move left, each followed by an empty line.
std::vector<Position> positions_of(BoardSpec spec) {
  std::ifstream file(UNCOVER_SOURCE_DIR "/tests/bench/data/positions.txt");
  std::vector<Position> positions;
  std::string text;
  for (std::string line; std::getline(file, line);) {
    text += line + '\n';
    if (!line.empty()) continue;
    Position position = formats::read_position(std::exchange(text, {})).value();
    if (position.spec == spec) positions.push_back(std::move(position));
  }
  return positions;
}

/// A round is one position. Each position's time is its least over the rounds, which leaves out interruptions.
Workload probabilities(BoardSpec spec) {
  return {"probabilities/" + name_of(spec), [spec]() -> Step {
            const std::vector<Position> positions = positions_of(spec);
            std::vector least_ms(positions.size(), std::numeric_limits<double>::infinity());
            return [positions, least_ms](std::uint64_t round, Counters& counters) mutable {
              const auto index = static_cast<std::size_t>(round % positions.size());
              const auto started = std::chrono::steady_clock::now();
              const std::size_t certain = analyze(positions[index]).value().mines.size();
              const std::chrono::duration<double, std::milli> elapsed = std::chrono::steady_clock::now() - started;
              least_ms[index] = std::min(least_ms[index], elapsed.count());
              if (index + 1 == positions.size()) {
                std::vector sorted = least_ms;
                std::ranges::sort(sorted);
                counters["median_ms"] = sorted[sorted.size() / 2];
                counters["worst_ms"] = sorted.back();
              }
              return certain;
            };
          }};
}

/// A round is one game on Expert from a safe corner.
Step autoplay(Effort effort) {
  return [player = solver::Autoplayer(expert, effort), wins = 0](std::uint64_t round, Counters& counters) mutable {
    wins += player.wins(*generate(expert, {}, FirstClick::safe, round), {}) ? 1 : 0;
    counters["games"] = static_cast<double>(round + 1);
    counters["win_rate"] = wins / counters["games"];
    return wins;
  };
}

struct Feel {
  double bbbv = 0;
  double edge_mines = 0;

  void add(const Layout& layout) {
    const Size size = layout.size();
    bbbv += measure(layout).bbbv;
    for (int index = 0; index < size.cells(); ++index) {
      const Cell cell = size.cell(index);
      const bool on_edge = cell.row % (size.height - 1) == 0 || cell.column % (size.width - 1) == 0;
      edge_mines += on_edge && layout[cell].is_mine() ? 1 : 0;
    }
  }
};

/// Draws from successive seeds until a board needs no guess.
Layout sample_no_guess(BoardSpec spec, Cell start, std::uint64_t& seed) {
  for (;;) {
    Layout layout = *generate(spec, start, FirstClick::opening, seed++);
    if (grade(layout)->fairness == Fairness::no_guess) return layout;
  }
}

/// Compares repaired boards with those of plain rejection sampling, which is uniform, from unrelated seeds. `spec` must
/// be too crowded for the generator to sample by itself, as it does on Expert.
Workload bias(BoardSpec spec) {
  return {"no_guess_bias/" + name_of(spec), [spec]() -> Step {
            return [spec](std::uint64_t /*round*/, Counters& counters) {
              constexpr int boards = 1000;
              const Cell start = spec.size.middle();
              Feel repaired;
              Feel sampled;
              std::uint64_t seed = 0;
              for (int board = 0; board < boards; ++board) {
                repaired.add(generate_no_guess(spec, start, seed++).value().layout);
                sampled.add(sample_no_guess(spec, start, seed));
              }
              counters["draws_a_board"] = static_cast<double>(seed) / boards;
              counters["bbbv_ratio"] = repaired.bbbv / sampled.bbbv;
              counters["edge_density_ratio"] = repaired.edge_mines / sampled.edge_mines;
              return seed;
            };
          }};
}

}  // namespace

std::vector<Workload> solver_workloads() {
  return {
      no_guess(beginner),
      no_guess(intermediate),
      no_guess(expert),
      no_guess({{30, 16}, 130}),
      no_guess({{30, 16}, 170}),
      no_guess({{30, 30}, 240}),
      no_guess({{100, 100}, 2000}),
      bias({{30, 16}, 115}),
      probabilities(expert),
      probabilities({{30, 16}, 130}),
      probabilities({{50, 50}, 500}),
      probabilities({{100, 100}, 2000}),
      {"autoplay/" + name_of(expert), [] { return autoplay(Effort::quick); }},
      {"autoplay_deep/" + name_of(expert), [] { return autoplay(Effort::deep); }},
  };
}

}  // namespace uncover::bench
