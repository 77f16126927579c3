//! The window's own file dialog, for a desktop that has none.

use super::buttons::{button, main_button, show_focus};
use super::controls::{entered, field};
use super::page;
use super::words::{self, Tone};
use crate::text::tr;
use crate::ui::env::Env;
use egui::{Context, ScrollArea, Ui};
use std::path::{Path, PathBuf};

const MAX_LISTED: usize = 2_000;
const MAX_PATH_CHARS: usize = 4_096;

pub struct Request {
    pub title: String,
    /// What the dialog calls this kind of file.
    pub kind: String,
    pub extension: &'static str,
    pub folder: PathBuf,
    /// The name offered for a file to write; `None` asks for one to read.
    pub new_name: Option<String>,
}

impl Request {
    /// A file to write gets the extension if it lacks it.
    pub fn completed(&self, path: PathBuf) -> PathBuf {
        let has_extension = path.extension().is_some_and(|typed| typed.eq_ignore_ascii_case(self.extension));
        if self.new_name.is_none() || has_extension { path } else { path.with_added_extension(self.extension) }
    }
}

pub struct Browser {
    folder: PathBuf,
    /// Whether each is a file, and its name.
    entries: Vec<(bool, String)>,
    typed: String,
    replacing: Option<PathBuf>,
    just_opened: bool,
}

impl Browser {
    pub fn new(request: &Request) -> Self {
        let typed = request.new_name.clone().unwrap_or_default();
        let mut browser =
            Self { folder: PathBuf::new(), entries: Vec::new(), typed, replacing: None, just_opened: true };
        browser.enter(&request.folder, request);
        browser
    }

    /// Starts with the question whether to replace `path`.
    pub fn confirming(request: &Request, path: PathBuf) -> Self {
        Self { replacing: Some(path), ..Self::new(request) }
    }

    fn enter(&mut self, folder: &Path, request: &Request) {
        let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let wanted = paths.filter(|path| {
            path.is_dir() || path.extension().is_some_and(|found| found.eq_ignore_ascii_case(request.extension))
        });
        let named = wanted.filter_map(|path| Some((!path.is_dir(), path.file_name()?.to_str()?.to_owned())));
        self.entries = named.filter(|(_, name)| !name.starts_with('.')).take(MAX_LISTED).collect();
        self.entries.sort_by_key(|(is_file, name)| (*is_file, name.to_lowercase()));
        self.folder = folder.to_owned();
    }

    /// `Some` once the user is done: with the path, or with `None` for Cancel.
    pub fn show(&mut self, context: &Context, env: &Env, request: &Request) -> Option<Option<PathBuf>> {
        let language = env.language;
        if let Some(path) = &self.replacing {
            let consequence = tr!(language, "files-exists", path = path.display().to_string());
            let replace = page::confirm(
                context,
                env,
                &tr!(language, "files-replace-question"),
                &consequence,
                &tr!(language, "files-replace"),
            )?;
            return self.replacing.take().filter(|_| replace).map(Some);
        }
        let ((accepted, cancelled), dismissed) = page::dialog(context, env, &request.title, 520.0, |ui| {
            self.list(ui, env, request);
            let hint = tr!(language, "files-name");
            let name = ui
                .add(field(&mut self.typed, &hint, MAX_PATH_CHARS).desired_width(f32::INFINITY))
                .accessible_name(&hint);
            if std::mem::take(&mut self.just_opened) {
                name.request_focus();
            }
            let has_name = !self.typed.trim().is_empty();
            let by_enter = entered(ui, &name) && has_name;
            let label = if request.new_name.is_some() {
                tr!(language, "files-save-here")
            } else {
                tr!(language, "files-open-this")
            };
            ui.horizontal(|ui| {
                (main_button(ui, env, &label, has_name) || by_enter, button(ui, env, &tr!(language, "cancel")))
            })
            .inner
        });
        if cancelled || dismissed {
            return Some(None);
        }
        accepted.then(|| self.accept(request)).flatten().map(Some)
    }

    fn accept(&mut self, request: &Request) -> Option<PathBuf> {
        let home = directories::UserDirs::new().map(|user| user.home_dir().to_owned());
        let path = match (self.typed.trim().strip_prefix("~/"), home) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(self.typed.trim()),
        };
        if path.is_dir() {
            self.enter(&path, request);
            (self.typed, self.just_opened) = (request.new_name.clone().unwrap_or_default(), true);
            return None;
        }
        let path = request.completed(path);
        if request.new_name.is_some() && path.exists() {
            self.replacing = Some(path);
            return None;
        }
        Some(path)
    }

    fn list(&mut self, ui: &mut Ui, env: &Env, request: &Request) {
        let mut go_to = None;
        ui.horizontal(|ui| {
            if super::buttons::button_if(ui, env, &tr!(env.language, "files-up"), self.folder.parent().is_some()) {
                go_to = self.folder.parent().map(Path::to_owned);
            }
            words::line(ui, env, &self.folder.display().to_string(), Tone::Aside);
        });
        page::card(ui, env, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ScrollArea::vertical().max_height(230.0).min_scrolled_height(230.0).auto_shrink(false).show(ui, |ui| {
                for (is_file, name) in &self.entries {
                    let label = if *is_file {
                        words::toned(env, name, Tone::Plain)
                    } else {
                        words::toned(env, &format!("{name}/"), Tone::Strong)
                    };
                    let entry = ui.selectable_label(*name == self.typed, label);
                    show_focus(ui, env, &entry);
                    match (entry.clicked(), is_file) {
                        (false, _) => {}
                        (true, true) => self.typed.clone_from(name),
                        (true, false) => go_to = Some(self.folder.join(name)),
                    }
                }
            });
        });
        go_to.into_iter().for_each(|folder| self.enter(&folder, request));
    }
}
