// Makes the calls of the C interface that the input chooses.
#include "../c/random_calls.hpp"
#include "require.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    require(ledge::test::RandomCalls({data, size}).run(), "a refusal has a cause, and is no bug");
    return 0;
}
