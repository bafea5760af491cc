// The scratch card's engine runs only in jobs, which keeps it out of what the first game of Minesweeper must load.
#pragma once

#include "app/jobs/card_look.hpp"
#include "uncover/scratch_design.hpp"

namespace uncover::app {

struct ConfigFault {
  std::string text;
  /// From 1. Both are 0 when the config as a whole is at fault.
  int line = 0;
  int column = 0;
};

struct CheckedConfig {
  /// Empty if there is an error.
  std::optional<scratch::PayTable> table;
  /// Empty also if the card is too large for forms.
  std::optional<scratch::Design> design;
  CardLook look;
  std::vector<ConfigFault> errors;
  std::vector<ConfigFault> warnings;
};

struct ConfigRequest {
  std::string config;

  using Answer = CheckedConfig;
  Result<Answer> run(const Progress& progress) const;
};

struct LooksRequest {
  std::vector<std::string> configs;

  using Answer = std::vector<std::optional<CardLook>>;
  Result<Answer> run(const Progress& progress) const;
};

struct PlayedCard {
  scratch::PayTable table;
  scratch::Card card;
  std::string matrix;
  scratch::Evaluation evaluation;
  std::optional<CardLook> look;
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

struct OddsByBet {
  scratch::PayTable table;
  std::vector<scratch::BetOdds> bets;
};

struct OddsByBetRequest {
  std::string config;
  std::vector<scratch::Amount> bets;
  scratch::MissRule miss = scratch::MissRule::zero;

  using Answer = OddsByBet;
  Result<Answer> run(const Progress& progress) const;
};

struct TuneRequest {
  std::string config;
  scratch::Target target;

  using Answer = scratch::Tuned;
  Result<Answer> run(const Progress& progress) const;
};

struct ReportRequest {
  std::string config;
  scratch::ReportOptions options;

  using Answer = std::string;
  Result<Answer> run(const Progress& progress) const;
};

}  // namespace uncover::app
