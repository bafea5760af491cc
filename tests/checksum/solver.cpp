#include "workloads.hpp"

namespace uncover::checksum {

void solver_workload(Checksum& /*checksum*/) {}

}  // namespace uncover::checksum
