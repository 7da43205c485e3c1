// Moves a session through time: play, pause, slow motion and scrubbing, and the trial of a changed tuning.
#pragma once

#include "gambol/abyss.hpp"
#include "model/edits.hpp"
#include "model/session.hpp"

namespace gambol::playground {

enum class Mode : std::uint8_t { playing, watching, paused };

class Transport {
public:
    /// A session that has ticks is watched, and an empty one is played. `home` is where a respawn goes.
    Transport(Session session, const Recording::Place& home);

    Session& session() { return session_; }
    const Session& session() const { return session_; }
    Mode mode() const { return mode_; }
    const Recording::Place& home() const { return home_; }
    /// The recorded inputs under the present tuning, while play is paused at a tick that had another.
    const std::optional<Trial>& trial() const { return trial_; }

    /// It pauses a replay, which could not show the change.
    void retune(const Reading& tuning);
    Status update(double seconds, Controls& controls);

    void pause();
    /// From the present tick. The first played tick cuts the rest off.
    void play() { mode_ = resumes_ = Mode::playing; }
    /// From the present tick, or from the start if that is the end.
    void watch();
    /// Pauses, or goes on as before.
    void toggle();
    /// These pause. A step from the end plays a tick.
    void seek(Ticks tick);
    void step(int ticks);
    void respawn();

private:
    Status move(double seconds, Controls& controls);
    Status update_trial();
    Recording::Place place_after_a_fall() const;
    Ticks target() const { return target_.value_or(session_.tick()); }

    Session session_;
    Reading tuned_, played_;  ///< The session's tuning, and the moveset that a trial was last set against.
    Recording::Place home_;
    Abyss abyss_;
    Mode mode_, resumes_;
    std::optional<Ticks> target_;
    std::optional<Trial> trial_;
    bool trial_is_stale_ = true;
};

}  // namespace gambol::playground
