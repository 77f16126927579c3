//! Choosing, reading and writing files without holding up the window.

use super::env::{Desktop, Env};
use super::parts::browser::{Browser, Request};
use super::platform::{self, Picked};
use super::view::{PageSource, Requests};
use crate::game::GameId;
use crate::print::write_pdf;
use crate::session::{Session, Task};
use crate::store::{self, Checks, SavedGame, StoreError};
use crate::text::{Language, tr};
use std::path::{Path, PathBuf};

enum Errand {
    Open,
    Save(Box<SavedGame>),
    SavePdf(PageSource, Language),
}

enum Chooser {
    Native(Task<Picked>),
    Own(Browser),
    Chosen(PathBuf),
}

pub enum Finished {
    Loaded(PathBuf, Box<SavedGame>),
    Saved(PathBuf, GameId),
}

enum Outcome {
    Loaded(PathBuf, Box<SavedGame>),
    Done(String),
    Failed(String),
}

pub struct Files {
    desktop: Desktop,
    /// Where the last file was.
    folder: Option<PathBuf>,
    choosing: Option<(Errand, Request, Chooser)>,
    working: Vec<Task<Outcome>>,
}

impl Files {
    pub fn new(desktop: Desktop) -> Self {
        Self { desktop, folder: None, choosing: None, working: Vec::new() }
    }

    pub fn is_choosing(&self) -> bool {
        self.choosing.is_some()
    }

    pub fn open(&mut self, env: &Env) {
        self.choose(Errand::Open, tr!(env.language, "files-open"), None, env);
    }

    pub fn save(
        &mut self,
        game: &SavedGame,
        file: Option<&Path>,
        ask: bool,
        env: &Env,
        requests: &mut Requests,
    ) -> Option<Finished> {
        if let Some(file) = file.filter(|_| !ask) {
            return write(game, file.to_owned(), env, requests);
        }
        let dated =
            || format!("{} {}.ron", tr!(env.language, "app-name"), jiff::Zoned::now().strftime("%Y-%m-%d %H-%M"));
        let name = file.and_then(Path::file_name).map_or_else(dated, |name| name.to_string_lossy().into_owned());
        self.choose(Errand::Save(game.clone().into()), tr!(env.language, "files-save"), Some(name), env);
        None
    }

    pub fn save_pdf(&mut self, pages: PageSource, language: Language, env: &Env) {
        let name = format!("{}.pdf", tr!(env.language, "app-name"));
        self.choose(Errand::SavePdf(pages, language), tr!(env.language, "print-save"), Some(name), env);
    }

    /// Hands the PDF to the system's viewer, which knows the printers.
    pub fn print_pdf(&mut self, pages: PageSource, pdf_language: Language, env: &Env) {
        let (language, desktop, folder) = (env.language, self.desktop, env.around.store.folder().join("print"));
        self.working.push(env.spawn(move || {
            // A viewer may still hold the last one open.
            std::fs::remove_dir_all(&folder).ok();
            let path = folder.join(format!("seabattle-{}.pdf", jiff::Zoned::now().strftime("%H-%M-%S")));
            let made = std::fs::create_dir_all(&folder)
                .map_err(|error| language.store_error(&StoreError::writing(&path, error)));
            match made.and_then(|()| make_pdf(pages, pdf_language, &path, language)) {
                Err(message) => Outcome::Failed(message),
                Ok(())
                    if desktop == Desktop::Real && platform::open_in_viewer(&path) != platform::Viewer::NotOpened =>
                {
                    Outcome::Done(tr!(language, "print-opened", path = path.display().to_string()))
                }
                Ok(()) => Outcome::Failed(tr!(language, "print-no-viewer", path = path.display().to_string())),
            }
        }));
    }

    pub fn load(&mut self, path: PathBuf, env: &Env) {
        let language = env.language;
        self.working.push(env.spawn(move || match store::read_saved(&path, Checks::All) {
            Ok(game) => Outcome::Loaded(path, game.into()),
            Err(error) => Outcome::Failed(language.store_error(&error)),
        }));
    }

    fn choose(&mut self, errand: Errand, title: String, new_name: Option<String>, env: &Env) {
        if self.choosing.is_some() {
            return;
        }
        let (extension, kind) = match errand {
            Errand::SavePdf(..) => ("pdf", "PDF".to_owned()),
            _ => ("ron", tr!(env.language, "files-kind")),
        };
        let folder = self.folder.clone().unwrap_or_else(|| match self.desktop {
            Desktop::Real => platform::documents_folder(),
            Desktop::Absent => env.around.store.folder().to_owned(),
        });
        let request = Request { title, kind, extension, folder, new_name };
        let chooser = match self.desktop {
            Desktop::Real => Chooser::Native(platform::pick_file(&request, &env.around.wake)),
            Desktop::Absent => Chooser::Own(Browser::new(&request)),
        };
        self.choosing = Some((errand, request, chooser));
        (env.around.wake)();
    }

    /// The window's own dialog, where the desktop has none.
    pub fn show(&mut self, context: &egui::Context, env: &Env) {
        if let Some((_, request, chooser)) = &mut self.choosing
            && let Chooser::Own(browser) = chooser
            && let Some(picked) = browser.show(context, env, request)
        {
            match picked {
                Some(path) => *chooser = Chooser::Chosen(path),
                None => self.choosing = None,
            }
            context.request_repaint();
        }
    }

    /// `current` is the open game, which may have moved on while a dialog was up.
    pub fn poll(&mut self, env: &Env, requests: &mut Requests, current: Option<&Session>) -> Option<Finished> {
        self.poll_chooser();
        self.run_errand(env, requests, current).or_else(|| self.poll_work(env, requests))
    }

    fn poll_work(&mut self, env: &Env, requests: &mut Requests) -> Option<Finished> {
        let (index, outcome) =
            self.working.iter_mut().enumerate().find_map(|(index, task)| Some((index, task.take()?)))?;
        self.working.remove(index);
        (env.around.wake)();
        match outcome {
            Outcome::Loaded(path, game) => return Some(Finished::Loaded(path, game)),
            Outcome::Done(message) => requests.tell(message),
            Outcome::Failed(message) => requests.warn(message),
        }
        None
    }

    fn poll_chooser(&mut self) {
        if let Some((_, request, chooser)) = &mut self.choosing
            && let Chooser::Native(task) = chooser
        {
            match task.take() {
                None => {}
                Some(Picked::Cancelled) => self.choosing = None,
                Some(Picked::NoDialog) => *chooser = Chooser::Own(Browser::new(request)),
                Some(Picked::Path(typed)) => {
                    let path = request.completed(typed.clone());
                    // The dialog asked about replacing the name as typed, not the completed one.
                    *chooser = if path != typed && path.exists() {
                        Chooser::Own(Browser::confirming(request, path))
                    } else {
                        Chooser::Chosen(path)
                    };
                }
            }
        }
    }

    /// Does what the file was chosen for, once it has been.
    fn run_errand(&mut self, env: &Env, requests: &mut Requests, current: Option<&Session>) -> Option<Finished> {
        let Some((errand, _, Chooser::Chosen(path))) =
            self.choosing.take_if(|choosing| matches!(choosing.2, Chooser::Chosen(_)))
        else {
            return None;
        };
        self.folder = path.parent().map(Path::to_owned);
        let language = env.language;
        match errand {
            Errand::Open => self.load(path, env),
            Errand::Save(game) => {
                let latest = current.filter(|current| current.game().id == game.game.id).map(Session::saved);
                return write(&latest.unwrap_or(*game), path, env, requests);
            }
            Errand::SavePdf(pages, pdf_language) => {
                self.working.push(env.spawn(move || match make_pdf(pages, pdf_language, &path, language) {
                    Ok(()) => Outcome::Done(tr!(language, "files-saved", path = path.display().to_string())),
                    Err(message) => Outcome::Failed(message),
                }))
            }
        }
        None
    }
}

/// A save is small and is written at once, so that neither a later save nor Quit overtakes it.
fn write(game: &SavedGame, path: PathBuf, env: &Env, requests: &mut Requests) -> Option<Finished> {
    store::write_saved(game, &path).inspect_err(|error| requests.warn(env.language.store_error(error))).ok()?;
    requests.tell(tr!(env.language, "files-saved", path = path.display().to_string()));
    Some(Finished::Saved(path, game.game.id))
}

fn make_pdf(pages: PageSource, pdf_language: Language, path: &Path, language: Language) -> Result<(), String> {
    let pdf = write_pdf(pages, pdf_language).map_err(|error| error.worded(language))?;
    store::write_atomically(path, &pdf).map_err(|error| language.store_error(&error))
}
