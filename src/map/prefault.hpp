// A large map is loaded into fresh memory, and taking that from the system one page fault at a time
// would be a third of the work.
#pragma once

#include <cstddef>
#include <string>

namespace ledge::detail {

/// Asks for all the pages of memory that is about to be filled. It changes no byte, and does
/// nothing on a system that has no way to ask.
void prefault(void* memory, std::size_t bytes);

/// So many zero bytes, to be overwritten.
[[nodiscard]] std::string prefaulted_string(std::size_t size);

} // namespace ledge::detail
