#pragma once

#include "document/Document.h"

namespace ringside {

/// A tournament as an audience knows it: a second document that has only the results shown so far.
class PresentationState : public QObject {
    Q_OBJECT
public:
    enum class Step : std::uint8_t { Match, Round };

    /// `source` has a schedule, and plays on by itself.
    PresentationState(Document& source, bool usesAliases, QObject* parent = nullptr);

    Document& shown() { return *m_shown; }
    /// Shows more, at once or as soon as it has been played.
    void advance(Step step);
    bool isWaiting() const { return m_awaited.has_value(); }
    /// Whether the tournament is waiting for somebody's move.
    bool awaitsPerson() const { return m_source.person().prompt().has_value(); }
    void goBack();
    /// Shows all but the latest round, or nothing.
    void goToLatestRound();
    void goToStart();
    void setAliases(bool usesAliases);

signals:
    void changed();
    /// Views of shown() must go now, and be made again at changed().
    void aboutToReplace();

private:
    std::optional<std::size_t> endOf(Step step) const;
    void catchUp();
    void replaceShown(std::size_t results);

    Document& m_source;
    bool m_usesAliases;
    std::unique_ptr<Document> m_shown;
    std::vector<std::size_t> m_earlierEnds;
    std::optional<Step> m_awaited;
};

} // namespace ringside
