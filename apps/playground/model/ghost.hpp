// Another preset under the player's input. It has a world of its own, at its own rate, so it can change
// nothing in the player's.
#pragma once

#include <filesystem>
#include <map>

#include "gambol/abyss.hpp"
#include "model/session.hpp"

namespace gambol::playground {

/// Where the ghosts are put before some of the player's ticks.
using Gatherings = std::map<Ticks, Recording::Place>;

class Ghost {
public:
    /// At the start of the player's recording. `colour` is 0xRRGGBB.
    static Result<Ghost> start(std::filesystem::path preset, const Moveset& moveset, std::uint32_t colour,
                               const Session& player);

    const std::filesystem::path& preset() const { return preset_; }
    std::uint32_t colour() const { return colour_; }
    const Session& session() const { return session_; }
    /// At the moment at which the player is drawn.
    Appearance appearance() const;
    /// It has more of the player's input to get through than one frame allows.
    bool is_behind() const { return is_behind_; }

    /// Goes to the player's moment.
    Status follow(const Session& player, const Gatherings& gatherings);
    /// To call when what the player did after the present moment has changed.
    void forget_future() { session_.cut_future(); }

private:
    Ghost(std::filesystem::path preset, std::uint32_t colour, Session session);

    Ticks cue_for(Ticks tick, const Session& player) const;
    std::optional<Recording::Place> place_before(const Session& player, const Gatherings& gatherings,
                                                 Ticks first, Ticks last) const;
    Status step(const Session& player, const Gatherings& gatherings);

    std::filesystem::path preset_;
    std::uint32_t colour_;
    Session session_;
    Abyss abyss_;
    Appearance earlier_;  ///< A tick before the session's.
    double share_ = 1;    ///< Of the way from there.
    bool is_behind_ = false;
};

}  // namespace gambol::playground
