// Seeded work whose results must be the same natively and in WebAssembly, and equal to expected.txt.
#pragma once

#include <cstdint>
#include <string_view>

#include "support/random.hpp"

namespace uncover::checksum {

class Checksum {
 public:
  void add(std::uint64_t number) { value_ = derive_seed(value_, number); }
  void add(std::string_view text) {
    for (const char byte : text) add(static_cast<unsigned char>(byte));
  }
  std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0;
};

void mines_workload(Checksum& checksum);
void solver_workload(Checksum& checksum);
void guesses_workload(Checksum& checksum);
void replay_workload(Checksum& checksum);
void scratch_workload(Checksum& checksum);

}  // namespace uncover::checksum
