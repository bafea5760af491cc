#include "formats/replays/evf.hpp"

#include "recording.hpp"

void uncover::fuzz(std::string_view input) { fuzz_reader(input, formats::is_evfs, formats::read_evfs); }
