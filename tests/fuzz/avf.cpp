#include "formats/replays/avf.hpp"

#include "recording.hpp"

void uncover::fuzz(std::string_view input) { fuzz_reader(input, formats::is_avf, formats::read_avf); }
