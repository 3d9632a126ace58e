//! The format's CRC-32. In WebAssembly, a slower one saves 15 kB of tables from every download.

/// The checksum of bytes that come in pieces.
#[doc(hidden)]
pub struct Checksum(Digest);

cfg_select! {
    target_family = "wasm" => {
        type Digest = crc::Digest<'static, u32>;

        fn digest() -> Digest {
            static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
            CRC.digest()
        }
    }
    _ => {
        type Digest = crc32fast::Hasher;

        fn digest() -> Digest {
            Digest::new()
        }
    }
}

impl Checksum {
    pub fn of(bytes: &[u8]) -> Self {
        let mut checksum = Self(digest());
        checksum.add(bytes);
        checksum
    }

    pub fn add(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    pub fn value(self) -> u32 {
        self.0.finalize()
    }
}
