// The scratch card's engine runs only in jobs, which keeps it out of what the first game of Minesweeper must load.
#pragma once

#include "uncover/scratch.hpp"

namespace uncover::app {

struct CheckedConfig {
  /// Empty if there is an error.
  std::optional<scratch::PayTable> table;
  std::vector<std::string> errors;
  std::vector<std::string> warnings;
};

struct ConfigRequest {
  std::string config;

  using Answer = CheckedConfig;
  Result<Answer> run(const Progress& progress) const;
};

struct PlayedCard {
  scratch::PayTable table;
  scratch::Card card;
  std::string matrix;
  scratch::Evaluation evaluation;
};

/// Pays the card in `matrix`, or if that is empty one drawn from `seed`.
struct CardRequest {
  std::string config;
  scratch::Terms terms;
  std::string matrix;
  std::uint64_t seed = 0;

  using Answer = PlayedCard;
  Result<Answer> run(const Progress& progress) const;
};

struct CardOddsRequest {
  std::string config;
  scratch::Terms terms;

  using Answer = scratch::Odds;
  Result<Answer> run(const Progress& progress) const;
};

}  // namespace uncover::app
