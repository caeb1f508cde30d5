// What the screens that make a game have in common.

import type { ComponentType, ReactNode } from "react";
import { useLocale } from "../../../../kit/locale";
import type { Query } from "../../../../kit/queries";
import { useDesk } from "../../../shell/context";
import { Screen, Sheet } from "../../../shell/Screen";
import { useClubQuery } from "../../../shell/useClubQuery";
import { Button } from "../../../widgets/Button";
import { Fields } from "../../../widgets/Field";
import { Hint, Toolbar } from "../../../widgets/Text";
import { SaveTemplate } from "../settings/SaveTemplate";
import layout from "../settings/settings.module.css";
import { OpenTemplate } from "./OpenTemplate";
import { TemplateCards } from "./TemplateCards";
import type { CardsProps } from "./TemplateCards";
import type { AnyTemplate } from "./templates";

export interface FormProps<Kind> {
  templates: Kind[];
  first: Kind;
  onCreated: () => void;
}

interface ScreenProps<Kind> {
  title: string;
  templatesQuery: Query<Kind[]>;
  /** Shown once the templates are here. */
  form: ComponentType<FormProps<Kind>>;
  onLeave: () => void;
}

export function NewScreen<Kind>({ title, templatesQuery, form: Form, onLeave }: ScreenProps<Kind>) {
  const templates = useClubQuery(templatesQuery);
  return (
    <Screen staysOnEscape title={title} onLeave={onLeave}>
      <Sheet>{templates?.[0] && <Form templates={templates} first={templates[0]} onCreated={onLeave} />}</Sheet>
    </Screen>
  );
}

interface Props<Kind> {
  cards: CardsProps<Kind>;
  createLabel: string;
  onCreate: () => Promise<unknown>;
  /** The settings that are folded away. */
  sections: ReactNode;
  /** Offered for a new template. */
  templateName: string;
  onKeepTemplate: (name: string) => Promise<unknown>;
  preview: ReactNode;
  /** The main fields, which are enough to create a game. */
  children: ReactNode;
}

export function NewGameForm<Kind extends AnyTemplate>(props: Props<Kind>) {
  const { cards, createLabel, onCreate, sections, templateName, onKeepTemplate, preview, children } = props;
  const { t } = useLocale();
  const { attempt } = useDesk();
  return (
    <div className={layout.withPreview}>
      <div>
        <form
          className={layout.form}
          onSubmit={(event) => {
            event.preventDefault();
            void attempt(onCreate);
          }}
        >
          <TemplateCards {...cards} />
          {cards.onDropEdits && (
            <Toolbar
              end={
                <Button size="small" onClick={cards.onDropEdits}>
                  {t("settings.drop_edits")}
                </Button>
              }
            >
              <Hint>{t("settings.edits_kept")}</Hint>
            </Toolbar>
          )}
          <Fields>{children}</Fields>
          <Toolbar>
            <Button type="submit" tone="primary" size="large">
              {createLabel}
            </Button>
          </Toolbar>
          {sections}
        </form>
        <Toolbar>
          <SaveTemplate
            name={cards.chosen.kind === "saved" ? cards.chosen.name : templateName}
            onKeep={onKeepTemplate}
          />
          <OpenTemplate game={cards.game} />
        </Toolbar>
      </div>
      {preview}
    </div>
  );
}
