#pragma once

#include <QPushButton>

namespace ringside {

struct TournamentDraft;

/// Chooses the folder of the setting `support`, and reads it into the draft.
class SupportButton : public QPushButton {
    Q_OBJECT

public:
    explicit SupportButton(TournamentDraft& draft, QWidget* parent = nullptr);

signals:
    void changed();

private:
    void take(const QString& folder);
    void showCount();

    TournamentDraft& m_draft;
};

} // namespace ringside
