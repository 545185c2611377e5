// libFuzzer's way in. ROLLSCOPE_FUZZ_TARGET names one of the targets.
#include "tests/fuzz/targets.hpp"

#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    rollscope::fuzz::ROLLSCOPE_FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
    return 0;
}
