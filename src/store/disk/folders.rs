//! Where each file lives.

use std::path::PathBuf;

use etcetera::BaseStrategy;

#[derive(Debug, thiserror::Error)]
#[error("there is no home folder to keep games in: set MAZEWARD_HOME")]
pub struct NoHome;

#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// `MAZEWARD_HOME`, or the platform's usual folders.
    pub fn find() -> Result<Self, NoHome> {
        if let Some(home) = std::env::var_os("MAZEWARD_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::under(home));
        }
        let usual = etcetera::choose_base_strategy().map_err(|_| NoHome)?;
        Ok(Self { config: usual.config_dir().join("mazeward"), data: usual.data_dir().join("mazeward") })
    }

    pub fn under(home: impl Into<PathBuf>) -> Self {
        let home = home.into();
        Self { config: home.clone(), data: home }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn keys(&self) -> PathBuf {
        self.config.join("keys.toml")
    }

    pub fn records(&self) -> PathBuf {
        self.data.join("records.json")
    }

    pub fn stock(&self) -> PathBuf {
        self.data.join("stock.json")
    }

    pub fn bookmarks(&self) -> PathBuf {
        self.data.join("bookmarks.json")
    }

    /// For codes that are written out to be sent to someone.
    pub fn outbox(&self) -> PathBuf {
        self.data.join("to-share")
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn replay(&self, run: &str) -> PathBuf {
        self.replays().join(format!("{run}.json"))
    }

    pub fn descents(&self) -> PathBuf {
        self.data.join("descents")
    }

    pub fn drawings(&self) -> PathBuf {
        self.data.join("drawings")
    }

    pub fn maps(&self) -> PathBuf {
        self.data.join("maps")
    }
}
