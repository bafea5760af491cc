// A call and its answer each cross as a list of byte strings, the parts. package/engine.js is the other side.
//
//   A call:     its name, then each option's name and value.
//   An answer:  its body, then any warnings. For an error, its message and its code.
#include <emscripten.h>

#include <exception>
#include <new>

#include "calls.hpp"
#include "error_names.hpp"

namespace uncover::js {
namespace {

std::vector<std::string> parts;

Reply dispatch(std::string_view name, Request& request) {
  for (const auto calls : {board_calls(), solver_calls(), game_calls(), scratch_calls()}) {
    for (const Call& call : calls) {
      if (call.name == name) return call.answer(request);
    }
  }
  refuse("There is no such call.");
}

Reply::Kind answer_with_error(const char* message, const char* code) {
  parts.clear();
  parts = {message, code};
  return Reply::Kind::error;
}

}  // namespace

extern "C" {

/// Where the script is to write the next part, or null if there is no room for it.
EMSCRIPTEN_KEEPALIVE char* add_part(std::size_t size) try {
  return parts.emplace_back(size, '\0').data();
} catch (const std::exception&) {
  return nullptr;
}

/// Replaces the call by its answer.
EMSCRIPTEN_KEEPALIVE Reply::Kind answer() try {
  Request request(std::span(parts).subspan(1));
  Reply reply = dispatch(parts.front(), request);
  parts = request.warnings();
  parts.insert(parts.begin(), std::move(reply.body));
  return reply.kind;
} catch (const Refusal& refusal) {
  return answer_with_error(refusal.error.message.c_str(), error_name(refusal.error.code));
} catch (const std::bad_alloc&) {
  return answer_with_error("There is not enough memory for this.", "out_of_memory");
} catch (const std::exception& error) {
  return answer_with_error(error.what(), "other");
}

EMSCRIPTEN_KEEPALIVE std::size_t count_parts() { return parts.size(); }
EMSCRIPTEN_KEEPALIVE const char* part_data(std::size_t index) { return parts[index].data(); }
EMSCRIPTEN_KEEPALIVE std::size_t part_size(std::size_t index) { return parts[index].size(); }
EMSCRIPTEN_KEEPALIVE void clear_parts() { parts = std::vector<std::string>(); }
}

}  // namespace uncover::js
