// The presets that run beside the player, and the moments at which they were called back to it.
#pragma once

#include "model/ghost.hpp"

namespace gambol::playground {

class Ghosts {
public:
    static constexpr std::size_t most = 8;

    std::span<const Ghost> all() const { return ghosts_; }
    bool has(const std::filesystem::path& preset) const;
    bool are_behind() const;

    /// A built-in name or a file. Its ghost runs the player's input from the start.
    Status add(const std::filesystem::path& preset, const Session& player);
    void remove(const std::filesystem::path& preset);
    /// Before the next tick, they all stop where the player is now.
    void gather(const Session& player);

    // A ghost that fails in one of these is removed, and named in the error.
    /// To call when the session is another.
    Status restart(const Session& player);
    /// To call whenever the session has moved.
    Status follow(const Session& player);

private:
    Status for_each(const std::function<Status(Ghost&)>& act);

    std::vector<Ghost> ghosts_;
    Gatherings gatherings_;
    Ticks followed_ = 0;       ///< The player's tick at the last call,
    std::uint64_t takes_ = 0;  ///< and its Session::takes().
};

}  // namespace gambol::playground
