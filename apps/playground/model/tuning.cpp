#include "model/tuning.hpp"

#include "gambol/preset_file.hpp"
#include "gambol/write_file.hpp"

namespace gambol::playground {

Tuning::Tuning(fs::path preset, const Moveset& loaded, const Moveset& moveset)
    : preset_(std::move(preset)),
      loaded_(loaded),
      kept_(moveset),
      draft_(kept_),
      good_(kept_),
      changes_(edits_between(loaded_, draft_)) {}

void Tuning::edit(const Moveset& draft) {
    draft_ = draft;
    const Status status = draft.check();
    clash_ = status ? std::nullopt : std::optional(status.error());
    if (status) good_ = draft_;
    changes_ = edits_between(loaded_, draft_);
    unsaved_ = edits_between(kept_, draft_).count();
}

Moveset Tuning::exchanged(const std::vector<Module>& removed, const Module& added) {
    Edits edits{.removed = removed};
    for (const Module& module : removed) left_from_[declared(module)] = draft();
    if (added) edits.added.push_back(added);
    const Moveset& source = left_from_.contains(added) ? left_from_.at(added) : loaded();
    for (const Edits::Setting& setting : edits_between(Moveset(), source).settings) {
        if (setting.module == added) edits.settings.push_back(setting);
    }
    return with_edits(draft(), edits);
}

Result<Moveset> Tuning::with_value(const Module& module, const Property& property,
                                   std::string_view value) const {
    Moveset edited = draft();
    if (Status status = edited.set(full_name(module, property), value); !status) return status.error();
    if (property.kind != PropertyKind::parts || !loaded().holds(module)) return edited;
    for (const auto& field : loaded_.own(module)->fields) {
        const std::string name = full_name(module, field.property);
        // It is refused if the part is still left out.
        if (!draft().get(name)) std::ignore = edited.set(name, *loaded().get_text(name));
    }
    return edited;
}

std::string Tuning::original(const Module& module, const Property& property) const {
    const std::string name = full_name(module, property);
    Moveset source = with_edits(loaded(), {.added = {module}});
    if (!source.get(name)) {
        const std::string list = full_name(module, *list_of_parts(module));
        std::ignore = source.set(list, *draft().get_text(list));
    }
    const Result<std::string> value = source.get_text(name);
    return value ? *value : "";
}

void Tuning::rebase(const Moveset& loaded) {
    const Edits unsaved = edits_between(kept_, draft_);
    kept_ = with_edits(loaded, edits_between(loaded_, kept_));
    // While the draft clashes, this is what plays.
    if (const Moveset good = with_edits(loaded, edits_between(loaded_, good_)); good.check()) good_ = good;
    loaded_ = loaded;
    edit(with_edits(kept_.moveset(), unsaved));
}

Status Tuning::save(const fs::path& path) {
    if (clash_) return Error{"a preset with a clash would not load: " + clash_->message};
    const Result<std::string> text = preset_text(draft(), preset_, path);
    if (!text) return text.error();
    if (Status status = write_file(path, *text); !status) return status;
    preset_ = path;
    loaded_ = kept_ = draft_;
    edit(draft());
    return {};
}

}  // namespace gambol::playground
