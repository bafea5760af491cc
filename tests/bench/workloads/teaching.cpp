#include "uncover/teaching.hpp"

#include "workload.hpp"

namespace uncover::bench {

std::vector<Workload> teaching_workloads() {
  std::vector<Workload> workloads;
  for (const auto& [level, spec] :
       {std::pair("beginner", beginner), {"intermediate", intermediate}, {"expert", expert}}) {
    for (int grade = 0; grade <= static_cast<int>(StepKind::mine_count); ++grade) {
      const auto deal = [board = spec, grade](std::uint64_t round, Counters&) {
        return generate_graded(board, board.size.middle(), static_cast<StepKind>(grade), round)
            .value()
            .layout.bitmap()[0];
      };
      workloads.push_back(
          {std::string("graded/") + level + "/" + std::to_string(grade), [deal] { return Step(deal); }});
    }
  }
  for (const Pattern pattern : puzzle_patterns) {
    const auto find = [pattern](std::uint64_t round, Counters&) {
      return make_puzzle(pattern, round).value().safe.size();
    };
    workloads.push_back({"puzzle/" + std::string(name_of(pattern)), [find] { return Step(find); }});
  }
  return workloads;
}

}  // namespace uncover::bench
