// Plays the recordings in any build of the library.
#include <fstream>
#include <iostream>

#include "comparison.hpp"

namespace {

constexpr std::string_view usage = R"(usage:
  recordings store HASHES         rewrites the stored hashes
  recordings write FOLDER         writes every tick's snapshot, and the script for a browser
  recordings check FOLDER HASHES  compares this build with both
)";

#ifdef __EMSCRIPTEN__
constexpr bool has_threads = false;
#else
constexpr bool has_threads = true;
#endif

std::string path_in(const std::string& folder, std::string_view recording) {
    return folder + "/" + std::string(recording) + ".snapshots";
}

bool store(const std::string& hashes_path) {
    std::ofstream file(hashes_path, std::ios::binary);
    file << "# Of every tick of each recording. To rewrite them: cmake --build build --target store_hashes\n";
    for (const std::string_view recording : bits::recordings()) {
        bits::Digest digest;
        bits::play(recording, {}, [&](const gambol::World& world, auto /*cast*/) { digest.add(world); });
        file << digest.line(recording) << '\n';
    }
    return file.flush().good();
}

bool write(const std::string& folder) {
    for (const std::string_view recording : bits::recordings()) {
        std::ofstream file(path_in(folder, recording), std::ios::binary);
        bits::write_snapshots(recording, file);
        if (!file.flush()) return false;
    }
    // Every recording makes the same calls.
    std::ofstream script(folder + "/script.jsonl", std::ios::binary);
    bits::play(
        "plain", {}, [](const gambol::World& /*world*/, auto /*cast*/) {}, &script);
    return script.flush().good();
}

/// With the best instruction set, and on two threads where there are any.
bool check(const std::string& folder, const std::string& hashes_path) {
    const gambol::WorldSettings settings{
        .parallel_for = has_threads ? gambol::ParallelFor(bits::on_two_threads) : gambol::ParallelFor()};
    bool same = true;
    for (const std::string_view recording : bits::recordings()) {
        std::ifstream file(path_in(folder, recording), std::ios::binary);
        const gambol::Status outcome = bits::check(recording, settings, file, hashes_path);
        if (!outcome) std::cout << outcome.error().message << '\n';
        same = same && outcome;
    }
    std::cout << (same ? "the same" : "other") << " bits with " << gambol::instruction_sets().front() << '\n';
    return same;
}

}  // namespace

int main(int count, char** arguments) {
    const std::vector<std::string> words(arguments + 1, arguments + count);
    if (words.size() == 3 && words[0] == "check") return check(words[1], words[2]) ? 0 : 1;
    if (words.size() != 2 || (words[0] != "store" && words[0] != "write")) {
        std::cerr << usage;
        return 2;
    }
    if (words[0] == "store" ? store(words[1]) : write(words[1])) return 0;
    std::cerr << "cannot write to " << words[1] << '\n';
    return 1;
}
