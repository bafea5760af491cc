#include "answers/json.hpp"

#include "answers/names.hpp"

namespace uncover::answers {

Json json_of(Cell cell) { return Json::array({cell.row, cell.column}); }

Json json_of(Pattern pattern) { return name_of(pattern); }

Json json_of(const Guess& guess) { return {{"cell", json_of(guess.cell)}, {"risk", guess.mine_probability}}; }

Json json_of(const Candidate& candidate) {
  return {{"cell", json_of(candidate.cell)},
          {"risk", candidate.risk},
          {"progress", candidate.progress},
          {"next_safety", candidate.next_safety},
          {"win", json_of(candidate.win)}};
}

Json json_of(const Step& step) {
  return {{"kind", name_in(step_kind_names, step.kind)},
          {"uses", json_of(step.uses)},
          {"uses_mine_count", step.uses_mine_count},
          {"safe", json_of(step.safe)},
          {"mines", json_of(step.mines)},
          {"text", step.text}};
}

}  // namespace uncover::answers
