#include "slot_facts.hpp"

#include <loam/app/save_slots.hpp>
#include <loam/assets/assets.hpp>
#include <loam/core/log.hpp>
#include <loam/menus/slots_page.hpp>
#include <loam/platform/user_files.hpp>
#include <loam/ui/ui.hpp>

#include <algorithm>
#include <tuple>

namespace loam {
namespace {

using detail::SlotFacts;

/// Its buttons keep it alive.
class SlotList : public std::enable_shared_from_this<SlotList> {
public:
    SlotList(App& app, Ui& ui, SlotsFor purpose, SlotsPageOptions options)
        : app_(app), ui_(ui), saves_(purpose == SlotsFor::saving), options_(std::move(options)) {}

    /// Returns the slot that the player most likely wants, if there is any: for saving the first
    /// empty one, and otherwise the newest.
    Widget add_to(const Widget& column) {
        rows_ = column.scroll({.name = "slot list", .gap = 6});
        // It has its room from the start, so that no button moves from under the pointer.
        news_ = column.label(saves_ ? "Choose a slot to save into." : "Choose the game to load.",
                             {.name = "slot news", .style = "caption"});
        Widget likeliest = fill();
        news_.set_visible(static_cast<bool>(likeliest));
        return likeliest;
    }

private:
    Widget fill() {
        rows_.clear();
        std::vector<std::string> slots = options_.slots;
        for (std::string& slot : app_.slots().names())
            if (std::ranges::count(slots, slot) == 0) slots.push_back(std::move(slot));
        if (!app_.slots().available()) slots.clear();

        Widget likeliest;
        std::tuple<bool, bool, std::int64_t> best;
        for (const std::string& slot : slots) {
            const SlotFacts facts = detail::facts_of_slot(app_, slot);
            if (!facts.used && !saves_) continue;
            const Widget card = add_row(facts);
            const std::tuple rank{!facts.used, facts.problem.empty(), facts.saved_at};
            if (likeliest && rank <= best) continue;
            likeliest = card;
            best = rank;
        }
        if (!likeliest)
            rows_.label(app_.slots().available() ? "Nothing is saved yet."
                                                 : "The game has no folder in which to keep saves.",
                        {.name = "no slots", .padding = Edges(0, 12)});
        return likeliest;
    }

    Widget add_row(const SlotFacts& facts) {
        // On a phone the row wraps, and its frame tells whose Delete that is.
        const Widget row = rows_.row({.style = "list", .gap = 4, .justify = 1});
        PushButton card =
            row.button({}, {.name = "slot " + facts.slot, .style = "save_slot", .grow = 1});
        card.on_click([self = shared_from_this(), slot = facts.slot] {
            // Another tab, or the game itself, may have used the slot since it was listed.
            const SlotFacts now = detail::facts_of_slot(self->app_, slot);
            self->saves_ ? self->ask_to_save(now) : self->ask_to_load(now);
        });
        const Widget face = card.grid(2, {.grow = 1, .gap = 12});
        add_picture(face, facts);
        add_words(face.column({.grow = 1, .gap = 2, .justify = 0.5F}), facts);

        const PushButton remove = row.button("Delete", {.name = "delete " + facts.slot});
        remove.on_click([self = shared_from_this(), slot = facts.slot] {
            self->ask_to_delete(detail::facts_of_slot(self->app_, slot));
        });
        remove.set_enabled(facts.used);
        return card;
    }

    void add_picture(const Widget& face, const SlotFacts& facts) const {
        const Widget frame = face.stack(
            {.style = "thumbnail", .width = 144, .height = 81, .anchor = anchors::center});
        if (facts.thumbnail.bounds().empty()) {
            const char* const words = !facts.used ? "" : facts.problem.empty() ? "No picture" : "?";
            frame.label(words, {.style = "caption", .anchor = anchors::center});
            return;
        }
        // One for each slot, so that opening the page again takes no more memory.
        const auto texture = Handle<Texture>::of("loam/slots/" + facts.slot);
        app_.assets().add(texture, Texture{facts.thumbnail, Filter::linear});
        frame.image(texture, {.name = "picture of " + facts.slot, .height = 81});
    }

    static void add_words(const Widget& column, const SlotFacts& facts) {
        column.label(facts.title, {.style = "save_slot_title"}).one_line();
        const std::string what = !facts.problem.empty() ? "Cannot be loaded" : facts.caption;
        if (!what.empty()) column.label(what, {.name = "caption of " + facts.slot});
        column.label(facts.used ? facts.problem + facts.times : "Empty",
                     {.name = "facts of " + facts.slot, .style = "caption"});
    }

    void ask_to_save(const SlotFacts& facts) {
        if (!facts.used) return save(facts);
        ui_.confirm({format_text("Overwrite {}?", facts.title),
                     "The game that is saved there will be lost.", "Overwrite"},
                    [self = shared_from_this(), facts] { self->save(facts); });
    }

    void ask_to_load(const SlotFacts& facts) {
        if (!facts.problem.empty() || !app_.has_unsaved_work()) return load(facts);
        ui_.confirm({format_text("Load {}?", facts.title),
                     "What you have played since you last saved will be lost.", "Load"},
                    [self = shared_from_this(), facts] { self->load(facts); });
    }

    void ask_to_delete(const SlotFacts& facts) {
        const auto remove = [self = shared_from_this(), facts] {
            self->commit(facts, "deleted", self->app_.slots().remove(facts.slot));
        };
        ui_.confirm({format_text("Delete {}?", facts.title),
                     "The game that is saved there will be lost.", "Delete"},
                    remove);
    }

    void save(const SlotFacts& facts) {
        commit(facts, "saved", app_.save_slot(facts.slot, options_.kind));
    }

    /// A load that works empties the Ui, and this page with it.
    void load(const SlotFacts& facts) {
        if (const Result<> loaded = app_.load_slot(facts.slot); !loaded)
            report(facts, "loaded", loaded);
    }

    /// A browser stores a change a moment later, and may refuse it then.
    void commit(const SlotFacts& facts, const char* done, const Result<>& changed) {
        if (!changed) return report(facts, done, changed);
        commit_user_files({}, [self = shared_from_this(), facts, done](const Result<>& stored) {
            self->report(facts, done, stored);
        });
    }

    /// A failure is told even if the page has been closed meanwhile.
    void report(const SlotFacts& facts, const char* done, const Result<>& outcome) {
        const std::string news =
            format_text("{} was {}{}", facts.title, outcome ? "" : "not ", done);
        if (rows_) {
            fill();
            news_.set_text(news + '.');
        }
        if (outcome) return;
        log_error("{}", outcome.error().message);
        ui_.confirm({news, detail::slot_problem(app_, facts.slot, outcome.error()), {}, "OK"}, {});
    }

    App& app_;
    Ui& ui_;
    bool saves_;
    SlotsPageOptions options_;
    Widget rows_;
    Label news_;
};

}  // namespace

void SlotsPage::add_to(const Widget& column, SlotsFor purpose,
                       const SlotsPageOptions& options) const {
    std::make_shared<SlotList>(*app_, *ui_, purpose, options)->add_to(column);
}

void SlotsPage::open(SlotsFor purpose, const SlotsPageOptions& options) const {
    const Dialog dialog = ui_->dialog({.name = "slots", .width = 560, .gap = 12});
    dialog.label(purpose == SlotsFor::saving ? "Save" : "Load", {.style = "heading"});
    const Widget likeliest =
        std::make_shared<SlotList>(*app_, *ui_, purpose, options)->add_to(dialog);
    dialog.button("Back", {.name = "close slots"}).on_click([dialog] { dialog.close(); });
    if (likeliest) likeliest.focus();
}

PushButton SlotsPage::add_button(const Widget& menu, SlotsFor purpose,
                                 const SlotsPageOptions& options) const {
    const bool saves = purpose == SlotsFor::saving;
    return menu.button(saves ? "Save" : "Load", {.name = saves ? "save" : "load"})
        .on_click([page = *this, purpose, options] { page.open(purpose, options); });
}

}  // namespace loam
