/* Editing a survey's style sheets, and writing them back. */
#ifndef SVGOPT_REWRITE_SHEETS_H
#define SVGOPT_REWRITE_SHEETS_H

#include "rewrite/survey.h"

/* At any depth, a block before what is in it. */
void sheets_each_rule(Survey *survey, void (*visit)(Survey *survey, Rule *rule, void *context),
                      void *context);
/* Takes out the rules that `unwanted` picks. */
void sheets_remove(Survey *survey,
                   bool (*unwanted)(Survey *survey, const Rule *rule, void *context),
                   void *context);
/* Writes the rules into their <style> elements, with any comments that are notices. */
void sheets_store(Survey *survey);

/* The element's `style` attribute as the survey parsed it; nullptr if it has none. */
Declarations *inline_style(const Survey *survey, const Node *element);
void inline_style_store(Survey *survey, Node *element);

/* Calls `visit` on each declaration of the sheets and the `style` attributes, and stores both. */
void declarations_rewrite(Survey *survey,
                          void (*visit)(Survey *survey, Declaration *declaration, void *context),
                          void *context);
/* Renames @keyframes where `animation` and `animation-name` name them. */
void keyframes_rename_uses(Survey *survey, const Table *names);
/* Whether all uses of every @keyframes are in plain sight. */
bool keyframes_are_traceable(Survey *survey);

/* Whether a comment or a piece of metadata credits someone or states terms. */
bool is_notice(const char *text);

#endif
