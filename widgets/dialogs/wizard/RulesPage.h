#pragma once

#include <QWizardPage>

class QComboBox;
class QLabel;
class QMenu;
class QScrollArea;

namespace ringside {

struct TournamentDraft;
class SettingsForm;

class RulesPage : public QWizardPage {
    Q_OBJECT

public:
    explicit RulesPage(TournamentDraft& draft);

    void initializePage() override;
    bool isComplete() const override;

private:
    void listFormats();
    void showForm();
    void takeValues();
    void chooseRulesFile();
    /// Takes those of a preset or a file.
    void load(const QString& source);
    /// What the values, each valid by itself, cannot do with this field; empty if nothing.
    QString conflict() const;

    TournamentDraft& m_draft;
    QComboBox* m_formats;
    QLabel* m_description;
    QScrollArea* m_scroller;
    QLabel* m_conflict;
    QMenu* m_presets;
    SettingsForm* m_form = nullptr;
};

} // namespace ringside
