#include "comparison.hpp"

#include <fstream>
#include <iomanip>
#include <sstream>
#include <thread>

namespace bits {

using namespace gambol;

std::string Digest::line(std::string_view recording) const {
    std::ostringstream text;
    text << std::hex << std::setfill('0') << std::setw(16) << sum_ << ' ' << recording;
    return text.str();
}

Status check_stored(const std::string& line, const std::string& path) {
    std::ifstream file(path);
    for (std::string stored; std::getline(file, stored);) {
        if (stored == line) return {};
    }
    return Error{"'" + line + "' is not in " + path + "; if play was meant to change, build store_hashes"};
}

void write_snapshots(std::string_view recording, std::ostream& snapshots) {
    Snapshot snapshot;
    play(recording, {}, [&](const World& world, auto /*cast*/) {
        world.save(snapshot);
        const auto size = static_cast<std::uint32_t>(snapshot.size());
        snapshots.write(reinterpret_cast<const char*>(&size), sizeof size);
        snapshots.write(reinterpret_cast<const char*>(snapshot.data()), static_cast<std::streamsize>(size));
    });
}

void Comparison::add(const World& world) {
    if (!outcome_) return;
    std::uint32_t size = 0;
    snapshots_->read(reinterpret_cast<char*>(&size), sizeof size);
    snapshot_.resize(size);
    snapshots_->read(reinterpret_cast<char*>(snapshot_.data()), static_cast<std::streamsize>(size));
    const Result<std::string> field = world.difference(snapshot_);
    if (field && field->empty()) return;
    outcome_ = Error{std::string(recording_) + ", tick " + std::to_string(world.tick()) + ": " +
                     (field ? *field : field.error().message)};
}

Status check(std::string_view recording, const WorldSettings& settings, std::istream& snapshots,
             const std::string& hashes_path) {
    Digest digest;
    Comparison comparison(recording, snapshots);
    play(recording, settings, [&](const World& world, auto /*cast*/) {
        digest.add(world);
        comparison.add(world);
    });
    return comparison.outcome() ? check_stored(digest.line(recording), hashes_path) : comparison.outcome();
}

void on_two_threads(std::size_t count, const std::function<void(std::size_t)>& task) {
    const auto run = [&](std::size_t parity) {
        for (std::size_t index = count; index-- > 0;) {
            if (index % 2 == parity) task(index);
        }
    };
    std::thread other(run, 1);
    run(0);
    other.join();
}

}  // namespace bits
