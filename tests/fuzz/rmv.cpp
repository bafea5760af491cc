#include "formats/replays/rmv.hpp"

#include "recording.hpp"

void uncover::fuzz(std::string_view input) { fuzz_reader(input, formats::is_rmv, formats::read_rmv); }
