// What each trait of a guess is worth in the opening, the middle and the ending, as a share of the chance of winning
// after a guess is survived. They were fitted together by ridge regression, so none means much alone, and a trait
// cannot be changed without fitting them all again. docs/solver.md says how.
#pragma once

#include "solver/guess/deep_guesser.hpp"

namespace uncover::solver {

// NOLINTBEGIN(modernize-use-std-numbers): a fitted weight is near a constant only by chance.
/// Fitted to the results of playing several guesses on from the same positions.
inline constexpr std::array<Stages, trait::count> study_weights{{
    {1.1184, 0.9914, 1.0344},     // safe
    {0.1153, 0.1301, 0.1781},     // excess_risk
    {0.2532, -0.0496, 0.3744},    // least_risk
    {0.5789, 0.6191, 0.5933},     // excused_inside
    {0.6289, 0.6937, 0.6635},     // excused_beside
    {-0.0076, -0.0115, -0.0064},  // in_interior
    {-0.0039, -0.0012, -0.0035},  // in_corner
    {0.0035, 0.0013, -0.0026},    // on_edge
    {0.0068, -0.0013, 0.0006},    // few_neighbours
    {0.0019, 0.0006, 0.0010},     // three_neighbours
    {-0.0027, -0.0002, -0.0023},  // many_neighbours
    {0.0132, 0.0172, 0.0113},     // interior_neighbours
    {-0.0010, -0.0027, 0.0026},   // clues
    {0.0114, 0.0058, 0.0035},     // shows_least
    {0.0137, -0.0024, 0.0024},    // shows_most
    {-0.0074, -0.0040, -0.0078},  // spread
    {-0.0130, -0.0007, -0.0032},  // looks_dead
    {-0.0002, 0.0022, 0.0010},    // covers_clue
    {-0.0095, -0.0042, -0.0024},  // nearly_covers_clue
    {0.0036, 0.0038, 0.0063},     // frees_a_cell
    {0.0037, 0.0066, 0.0115},     // fills_a_clue
    {-0.0116, 0.0257, -0.0486},   // in_closed_region
    {0.0072, 0.0002, -0.0027},    // in_fixed_region
    {-0.0386, -0.0422, -0.0400},  // no_lead
    {-0.0285, -0.0277, -0.0298},  // one_lead
    {-0.0141, -0.0138, -0.0158},  // two_leads
    {0.0017, 0.0028, 0.0036},     // lead_scarcity
    {-0.3755, -0.3013, -0.3454},  // next_risk
    {-0.2493, -0.2538, -0.2351},  // second_risk
    {-0.1906, -0.1968, -0.2018},  // next_risk_after_lead
    {-0.3039, -0.2102, -0.1745},  // next_promise
    {-0.0149, -0.0194, -0.0113},  // stalls
    {-0.0208, -0.0360, -0.0316},  // stalled_risk
    {-0.0051, -0.0057, -0.0009},  // leads_to_interior
    {-0.0078, -0.0088, -0.0092},  // interior_reached
    {0.0120, 0.0177, -0.0011},    // cells_freed
    {-0.0135, -0.0196, -0.0057},  // mines_found
    {0.0055, 0.0033, 0.0078},     // surprise
    {-0.0125, -0.0776, 0.0496},   // closed_regions_risk
    {0.0162, 0.0190, 0.0047},     // open_regions_risk
    {-0.0218, -0.0332, -0.0248},  // fixed_regions_risk
    {-0.0219, -0.0234, -0.0222},  // doubt
    {-0.0262, -0.0227, -0.0225},  // dead_doubt
    {0.0005, 0.0001, -0.0007},    // even_cells
    {0.0015, 0.0016, 0.0017},     // frontier_cells
    {-0.0038, -0.0057, -0.0037},  // regions
}};

/// Fitted to foretell the worth that `study_weights` give.
inline constexpr std::array<Stages, trait::at_a_glance> glance_weights{{
    {0.9809, 0.8880, 0.7620},     // safe
    {0.2082, 0.3907, 0.1920},     // excess_risk
    {-2.9373, -0.9862, -0.2547},  // least_risk
    {0.2338, 0.3626, 0.3519},     // excused_inside
    {0.5222, 0.5049, 0.4958},     // excused_beside
    {-0.0345, -0.0320, -0.0132},  // in_interior
    {0.0128, 0.0025, -0.0084},    // in_corner
    {0.0180, 0.0021, -0.0066},    // on_edge
    {0.0102, 0.0075, -0.0079},    // few_neighbours
    {0.0047, 0.0033, -0.0032},    // three_neighbours
    {-0.0004, -0.0040, -0.0007},  // many_neighbours
    {-0.0729, -0.0236, -0.0271},  // interior_neighbours
    {-0.0026, 0.0086, 0.0089},    // clues
    {0.0286, 0.0120, 0.0295},     // shows_least
    {-0.0698, -0.0476, -0.0052},  // shows_most
    {0.0109, -0.0087, -0.0144},   // spread
    {-0.0224, 0.0006, -0.0058},   // looks_dead
    {0.0112, 0.0112, 0.0100},     // covers_clue
    {-0.0397, -0.0172, -0.0060},  // nearly_covers_clue
    {0.0137, 0.0091, 0.0185},     // frees_a_cell
    {-0.0022, 0.0119, 0.0174},    // fills_a_clue
    {-0.0117, 0.0091, -0.0673},   // in_closed_region
    {-0.0019, -0.0026, -0.0022},  // in_fixed_region
}};
// NOLINTEND(modernize-use-std-numbers)

}  // namespace uncover::solver
