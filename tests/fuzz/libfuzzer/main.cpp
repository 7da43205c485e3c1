// What libFuzzer calls. GAMBOL_FUZZ names the target; with none, the program lists them.
#include <cstdio>
#include <cstdlib>

#include "fuzz/rig/target.hpp"
#include "gambol/write_file.hpp"

namespace {

gambol::fuzz::Target target{};

std::string_view text_of(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

void write_seeds(const std::filesystem::path& folder) {
    int count = 0;
    for (const std::string& seed : target.seeds())
        gambol::fuzz::require(gambol::write_file(folder / ("seed-" + std::to_string(++count)), seed),
                              "a seed is written");
}

std::size_t mutate(std::string bytes, std::string_view other, std::uint8_t* out, std::size_t room,
                   Dice& dice) {
    target.mutate(bytes, other, dice);
    return bytes.copy(reinterpret_cast<char*>(out), room);
}

}  // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

/// If GAMBOL_FUZZ_SEEDS names a folder, the target's seeds go there.
int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    const char* name = std::getenv("GAMBOL_FUZZ");
    for (const gambol::fuzz::Target& any : gambol::fuzz::all_targets()) {
        if (name == nullptr) std::puts(std::string(any.name).c_str());
        if (name != nullptr && any.name == name) target = any;
    }
    if (name == nullptr) std::exit(0);
    if (target.run == nullptr) gambol::abort_with({"GAMBOL_FUZZ names no target; unset it for a list"});
    if (const char* folder = std::getenv("GAMBOL_FUZZ_SEEDS")) write_seeds(folder);
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        target.run(text_of(data, size));
    } catch (const std::exception& fault) {
        gambol::abort_with({fault.what()});
    }
    return 0;
}

/// One change in four is libFuzzer's own.
std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    Dice dice(seed);
    if (dice.below(4) == 0) return LLVMFuzzerMutate(data, size, room);
    const std::string bytes(text_of(data, size));
    return mutate(bytes, bytes, data, room, dice);
}

std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* data, std::size_t size, const std::uint8_t* other,
                                      std::size_t other_size, std::uint8_t* out, std::size_t room,
                                      unsigned seed) {
    Dice dice(seed);
    return mutate(std::string(text_of(data, size)), text_of(other, other_size), out, room, dice);
}
}
