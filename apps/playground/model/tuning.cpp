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
    for (const Module& module : removed) left_from_[module] = draft();
    if (added) edits.added.push_back(added);
    const Moveset& source = left_from_.contains(added) ? left_from_.at(added) : loaded();
    for (const Edits::Setting& setting : edits_between(Moveset(), source).settings) {
        if (setting.module == added) edits.settings.push_back(setting);
    }
    return with_edits(draft(), edits);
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
