#include "workloads.hpp"

namespace uncover::checksum {

void scratch_workload(Checksum& /*checksum*/) {}

}  // namespace uncover::checksum
