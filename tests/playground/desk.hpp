// A workbench on a level floor, with its files in a scratch folder.
#pragma once

#include <gmock/gmock.h>

#include "gambol/preset_file.hpp"
#include "model/workbench.hpp"
#include "support/scratch.hpp"

namespace gambol::playground {

inline constexpr double frame_seconds = 1.0 / 60;

/// A level file: a slab with its top at this height.
inline std::string slab(double top, double side = 2000) {
    const std::string width = std::to_string(side);
    return "format = 1\nspawn = [0, " + std::to_string(top) + ", 0]\n[[body]]\nbox = [" + width + ", 1, " +
           width + "]\nposition = [0, " + std::to_string(top - 0.5) + ", 0]\n";
}

/// A level file: one planet at the origin, in space.
inline std::string globe(double radius) {
    const std::string size = std::to_string(radius);
    return "format = 1\nordinary_gravity = false\nspawn = [0, " + size +
           ", 0]\n[[body]]\nplanet = true\nsphere = " + size + "\n";
}

inline std::string modern_with(const std::string& tables) {
    return "format = 1\nextends = \"modern\"\n" + tables;
}

class Desk {
protected:
    Desk() { start("modern", files.write("floor.toml", slab(0))); }

    void start(const fs::path& preset, const fs::path& level, const fs::path& record = {}) {
        Recording recording;
        recording.level = *load_level(level);
        recording.moveset = *load_preset(preset);
        recording.rate = recording.moveset.scale().rate;
        recording.start.position = *find_spawn(recording.level, recording.moveset);
        bench = *Workbench::create({recording, preset, level, files.folder() / "own", record});
    }

    void set(const std::string& property, double value) const {
        Moveset draft = bench->tuning().draft();
        ASSERT_TRUE(draft.set(property, value));
        bench->edit(draft);
    }

    const Session& session() const { return bench->session(); }
    Transport& transport() const { return bench->transport(); }
    Vec3 position() const { return session().report().position; }
    double in_force(const std::string& property) const { return *session().moveset().get(property); }
    fs::path path(const std::string& name) const { return files.folder() / name; }

    /// The highest that the feet have been since a tick.
    double peak_since(Ticks first) const {
        double peak = session().sample(first).position.y;
        for (Ticks tick = first; tick <= session().end(); ++tick)
            peak = std::max(peak, session().sample(tick).position.y);
        return peak;
    }

    Scratch files;
    std::unique_ptr<Workbench> bench;
};

}  // namespace gambol::playground
