// The moveset that is being tuned, as a document: where it came from, and what of it is not yet saved.
#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "model/edits.hpp"

namespace gambol::playground {

namespace fs = std::filesystem;

class Tuning {
public:
    /// `preset` is a built-in name, a path, or empty for none. `moveset` differs from what was `loaded` from
    /// it by edits that are kept elsewhere, such as those of --set. Both pass their checks.
    Tuning(fs::path preset, const Moveset& loaded, const Moveset& moveset);

    const fs::path& preset() const { return preset_; }
    /// As the preset has it.
    const Moveset& loaded() const { return loaded_.moveset(); }
    /// As it was last edited. It may clash.
    const Moveset& draft() const { return draft_.moveset(); }
    /// The last draft that worked.
    const Moveset& good() const { return good_.moveset(); }
    const Reading& good_reading() const { return good_; }
    const std::optional<Error>& clash() const { return clash_; }
    /// From the preset to the draft.
    const Edits& changes() const { return changes_; }
    /// How many edits would be lost.
    std::size_t unsaved() const { return unsaved_; }

    void edit(const Moveset& draft);
    /// The draft without some modules, and with another unless that is null. A module that comes back has the
    /// values that it left with.
    Moveset exchanged(const std::vector<Module>& removed, const Module& added);
    /// The draft with a property set from text. A part that comes back has the preset's values.
    Result<Moveset> with_value(const Module& module, const Property& property, std::string_view value) const;
    /// A property's value in the preset, or else its default.
    std::string original(const Module& module, const Property& property) const;
    /// Takes the preset's new content, and makes every edit again on top of it.
    void rebase(const Moveset& loaded);
    /// Writes what differs from the preset. That file is then the preset.
    Status save(const fs::path& path);

private:
    fs::path preset_;
    Reading loaded_, kept_, draft_, good_;
    std::map<Module, Moveset> left_from_;
    Edits changes_;
    std::optional<Error> clash_;
    std::size_t unsaved_ = 0;
};

}  // namespace gambol::playground
