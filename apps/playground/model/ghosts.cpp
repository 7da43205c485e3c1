#include "model/ghosts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gambol/preset_file.hpp"
#include "model/edits.hpp"

namespace gambol::playground {
namespace {

/// None is the player's white, or the orange of a trial.
constexpr std::array<std::uint32_t, Ghosts::most> colours{0x2b7bff, 0xff2f92, 0xffd400, 0x9b45ff,
                                                          0x00e0d0, 0xe81e1e, 0x8cf01e, 0xa8703c};

Error error_of(const std::filesystem::path& preset, const Error& error) {
    return {fmt::format("the ghost {} cannot run here: {}", preset.string(), error.message)};
}

}  // namespace

bool Ghosts::has(const std::filesystem::path& preset) const {
    return std::ranges::count(ghosts_, preset, &Ghost::preset) > 0;
}

bool Ghosts::are_behind() const { return std::ranges::any_of(ghosts_, &Ghost::is_behind); }

Status Ghosts::add(const std::filesystem::path& preset, const Session& player) {
    if (preset.empty()) return Error{"a name is empty; expected a built-in preset or a preset file"};
    if (has(preset)) return Error{fmt::format("{} is already a ghost", preset.string())};
    if (ghosts_.size() == most)
        return Error{fmt::format("{} is one too many; expected at most {} ghosts", preset.string(), most)};
    const Result<Moveset> moveset = load_preset(preset);
    if (!moveset) return moveset.error();
    const std::uint32_t colour = *std::ranges::find_if(
        colours, [&](std::uint32_t each) { return std::ranges::count(ghosts_, each, &Ghost::colour) == 0; });
    Result<Ghost> ghost = Ghost::start(preset, with_playground_modules(*moveset), colour, player);
    if (!ghost) return error_of(preset, ghost.error());
    ghosts_.push_back(*std::move(ghost));
    return {};
}

void Ghosts::remove(const std::filesystem::path& preset) {
    std::erase_if(ghosts_, [preset](const Ghost& ghost) { return ghost.preset() == preset; });
}

void Ghosts::gather(const Session& player) {
    gatherings_[player.tick() + 1] = {player.report().position, player.report().facing};
    for (Ghost& ghost : ghosts_) ghost.forget_future();
}

Status Ghosts::for_each(const std::function<Status(Ghost&)>& act) {
    Status outcome;
    for (auto ghost = ghosts_.begin(); ghost != ghosts_.end();) {
        const Status status = act(*ghost);
        if (!status) outcome = error_of(ghost->preset(), status.error());
        ghost = status ? std::next(ghost) : ghosts_.erase(ghost);
    }
    return outcome;
}

Status Ghosts::restart(const Session& player) {
    gatherings_.clear();
    followed_ = player.tick();
    takes_ = player.takes();
    return for_each([&](Ghost& ghost) -> Status {
        Result<Ghost> fresh = Ghost::start(ghost.preset(), ghost.session().moveset(), ghost.colour(), player);
        if (!fresh) return fresh.error();
        ghost = *std::move(fresh);
        return {};
    });
}

Status Ghosts::follow(const Session& player) {
    if (std::exchange(takes_, player.takes()) != player.takes()) {
        // A gathering before the first new tick still holds, since it is at a place that the player kept.
        gatherings_.erase(gatherings_.upper_bound(followed_ + 1), gatherings_.end());
        for (Ghost& ghost : ghosts_) ghost.forget_future();
    }
    followed_ = player.tick();
    return for_each([&](Ghost& ghost) { return ghost.follow(player, gatherings_); });
}

}  // namespace gambol::playground
