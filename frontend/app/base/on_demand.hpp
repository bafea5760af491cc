// The boundary at which scripts/split.mjs cuts the page's module. Code that can be reached only through it is left out
// of the first download, whatever folder it is in.
#pragma once

#include "app/base/host.hpp"

namespace uncover::app {

/// scripts/split.mjs looks for this name.
template <typename Work>
auto enter_later_code(const Work& work) {
  return work();
}

/// What `work` gives, or an empty value while the host does not have all the code.
template <typename Work>
auto on_demand(Host& host, const Work& work) -> decltype(work()) {
  // No optimiser sees through this pointer, so none moves the work to this side.
  const volatile auto enter = &enter_later_code<Work>;
  return host.has_all_code() ? enter(work) : decltype(work())();
}

}  // namespace uncover::app
