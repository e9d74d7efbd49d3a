#pragma once

#include "documents.hpp"

#include <loam/floors/project_art.hpp>

namespace loam::editor {

/// What the tiles of a workspace's art name as their texture.
inline constexpr auto project_sheet = Handle<Texture>::of("project sheet");

/// A line of a project, as the editor shows it.
struct Place {
    enum class Kind {
        room,
        entry,
        manifest,
        text,  ///< In a text file, but in none of those.
        elsewhere,
    };

    Kind kind = Kind::elsewhere;
    std::string file;
    int line = 0;
    std::size_t entry = 0;
    std::optional<IVec2> cell{};
};

/// An open project: its documents, and what they read as. It opens whatever mistakes they have.
///
/// Only `refresh` changes the reading, so references into it outlast any edit.
class Workspace {
public:
    explicit Workspace(std::string_view folder);

    [[nodiscard]] Documents& documents() { return documents_; }
    [[nodiscard]] const Documents& documents() const { return documents_; }

    /// Reads the project again, if anything has changed.
    void refresh();
    /// Notices what other programs have done to its files, for the next `refresh`.
    void follow_disk();

    /// It grows whenever `refresh` has read the project.
    [[nodiscard]] std::uint64_t reading() const { return readings_; }
    /// Whether `refresh` has seen every edit.
    [[nodiscard]] bool is_fresh() const { return revision_read_ == documents_.revision(); }
    /// What the game has said of the files as they are, for the next `refresh`. It replaces what it
    /// said before. Each finding follows its line, and is dropped while that line is gone.
    void set_game_findings(const Findings& findings);

    /// Its folder, and so all its paths, are absolute.
    [[nodiscard]] const Project& project() const { return project_; }
    /// Those of the parsers, the checker, the art and the game.
    [[nodiscard]] const Findings& findings() const { return findings_; }
    [[nodiscard]] const ProjectArt& art() const { return art_; }
    /// It grows whenever the art is made anew.
    [[nodiscard]] int art_revision() const { return art_revision_; }
    /// It lasts until the next call. A large map would slow a stroke down, so its floor stays as
    /// it is until the step is finished.
    [[nodiscard]] const Result<Floor>& floor(int depth, std::uint64_t seed);

    /// Null if there is none.
    [[nodiscard]] const Room* room_of(std::string_view file) const;
    [[nodiscard]] Place place_of(const FileLine& line) const;
    [[nodiscard]] Place place_of(const Finding& finding) const;
    /// A path or a message without the project's folder.
    [[nodiscard]] std::string shortened(std::string text) const;

private:
    struct KeptFloor {
        int depth = 0;
        std::uint64_t seed = 0;
        Result<Floor> floor;
        bool is_stale = false;
    };

    struct GameFinding {
        Finding finding;
        std::string line_text;

        friend bool operator==(const GameFinding&, const GameFinding&) = default;
    };

    void refresh_art();
    void add_game_findings();

    Documents documents_;
    Project project_;
    Findings findings_;
    std::optional<std::uint64_t> revision_read_;
    std::uint64_t readings_ = 0;
    std::optional<KeptFloor> floor_;
    std::vector<GameFinding> game_findings_;

    ProjectArt art_;
    Findings art_findings_;
    std::string art_recipe_;
    int art_revision_ = 0;

    std::uint64_t texts_stamp_ = 0;
    std::uint64_t pictures_stamp_ = 0;
};

}  // namespace loam::editor
